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
};

const vec3 HORIZON = vec3(0.80, 0.94, 1.0);
const vec3 FAR_SEA = vec3(0.50, 0.81, 0.98);
const vec3 DEEP_SEA = vec3(0.13, 0.62, 0.92);
const vec3 SHALLOWS = vec3(0.20, 0.86, 0.96);
const vec3 SKY_LIGHT = vec3(0.81, 0.83, 0.90);
const vec3 SUN_LIGHT = vec3(0.27, 0.23, 0.11);
const vec3 LAMP_LIGHT = vec3(1.2, 1.08, 0.84);
const vec3 TO_SUN = vec3(-0.30, 0.81, -0.50);

float haze_at(float away) {
    float depth = away * mix(1.0 / 400.0, 1.0 / 13.0, underwater);
    return mix(depth * depth / (1.0 + depth * depth), 1.0, 0.3 * underwater);
}

vec3 haze_colour() {
    return mix(HORIZON, DEEP_SEA, underwater);
}

// Never black: a child must be able to find the way out of a cave.
vec3 ambient_light(float sun, float lamp) {
    vec3 day = mix(vec3(0.3, 0.3, 0.43), SKY_LIGHT, sun * (0.75 + 0.25 * sun));
    return mix(day, LAMP_LIGHT, lamp * (1.25 - 0.25 * lamp) * (1.0 - 0.8 * sun * sun * sun));
}

// The sun's view is a shear, not a turn, so that the edges of blocks line up with its texels.
vec3 sun_view(vec3 world) {
    vec2 across = (world.xz + SUN_SLANT * world.y) / (island_side + SUN_SLANT * HEIGHT);
    return vec3(across, 1.0 - world.y / (HEIGHT + 1.0));
}
