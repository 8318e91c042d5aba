// What every shader shares: the frame's facts, the palette of the day, light and haze.

precision highp float;
precision highp int;
precision mediump sampler2DArray;
precision highp sampler2DShadow;

layout(std140) uniform Frame {
    mat4 view_projection;
    vec3 eye;
    float time_s;
    vec3 lens_right;
    float island_side;
    vec3 lens_up;
    float underwater;
    vec3 lens_forward;
    float ripple_layer;
    float dissolve_reach;
    float dissolve_floor;
    float studs;
    float focus;
    float night;
    float overcast;
    float wet;
    float rainbow;
    vec2 close_corner;
    vec2 shower_corner;
    vec3 sun_disc;
    float snowing;
    vec3 moon_disc;
    float sprinkling;
    vec3 murk;
    float lava_sea;
    vec3 horizon, low_sky, zenith;
    vec3 far_sea, deep_sea, shallows;
    vec3 sky_light, sun_light;
    vec3 cloud_top, cloud_underside;
};

const vec3 LAMP_LIGHT = vec3(1.28, 1.06, 0.7);
const vec3 TO_SUN = vec3(-0.30, 0.81, -0.50);
const float STUD_RADIUS = 0.25;
const float STUD_HEIGHT = 0.13;

// Three numbers from 0 to 1 that look like chance.
vec3 scatter(vec3 seed) {
    seed = fract(seed * vec3(0.1317, 0.1129, 0.0971));
    seed += dot(seed, seed.zxy + 27.71);
    return fract((seed.xyz + seed.yzx) * seed.zxy);
}

float haze_at(float away) {
    float depth = away * mix((1.0 + 0.35 * wet) / FOG_REACH, 1.0 / 13.0, underwater);
    depth *= depth * mix(depth, 1.0, underwater);
    return mix(depth / (1.0 + depth), 1.0, 0.3 * underwater);
}

vec3 haze_colour() {
    return mix(mix(horizon, far_sea, 0.5 - 0.5 * lava_sea), murk, underwater);
}

// Never black: a child must be able to find the way out of a cave.
vec3 ambient_light(float sun, float lamp) {
    vec3 day = mix(vec3(0.3, 0.3, 0.43), sky_light, sun * (0.75 + 0.25 * sun));
    return mix(day, LAMP_LIGHT, lamp * lamp * (2.0 - lamp) * (1.0 - 0.8 * (1.0 - night) * sun * sun * sun));
}

// How much direct sun a cell's light lets in. With no shadows to draw, the dimming under a tree stands in for one.
float open_to_sun(float sun) {
#ifdef SHADOWS
    return smoothstep(0.3, 0.7, sun);
#else
    return smoothstep(0.84, 1.0, sun);
#endif
}

// The sun's view is a shear, not a turn, so that the edges of blocks line up with its texels.
vec3 sun_view(vec3 world) {
    vec2 across = (world.xz + SUN_SLANT * world.y) / (island_side + SUN_SLANT * HEIGHT);
    return vec3(across, 1.0 - world.y / (HEIGHT + 1.0));
}

// The same, within the square where models cast shadows.
vec3 close_view(vec3 seen) {
    return vec3((seen.xy * (island_side + SUN_SLANT * HEIGHT) - close_corner) / CLOSE_SIDE, seen.z);
}
