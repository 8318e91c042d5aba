in vec3 sight;

const vec3 RAINBOW_MIDDLE = vec3(0.0, -0.33, 0.944);

vec3 with_sun(vec3 colour, vec3 way) {
    float from_sun = distance(way, sun_disc);
    float low = 1.0 - smoothstep(0.02, 0.25, sun_disc.y);
    float shown = (1.0 - night) * (1.0 - 0.9 * overcast);
    float halo = max(1.0 - from_sun * (2.6 - 1.5 * low), 0.0);
    colour = mix(colour, mix(vec3(1.0, 0.98, 0.86), vec3(1.0, 0.86, 0.5), low), min(halo * halo * halo * 1.3, 1.0) * shown);
    vec3 rim = mix(vec3(1.0, 0.88, 0.36), vec3(1.0, 0.62, 0.25), low);
    vec3 disc = mix(vec3(1.0, 0.98, 0.72), rim, min(from_sun * from_sun * 240.0, 1.0));
    return mix(colour, disc, (1.0 - smoothstep(0.062, 0.066, from_sun)) * shown);
}

vec3 with_moon_and_stars(vec3 colour, vec3 way) {
    const float SPHERE = 30.0;
    vec3 cell = floor(way * SPHERE);
    vec3 chance = scatter(cell);
    vec3 star = normalize(cell + 0.3 + 0.4 * chance) * SPHERE;
    float whole = step(chance.x, 0.55) * float(all(lessThan(abs(star - cell - 0.5), vec3(0.36))));
    float size = (0.06 + 0.1 * chance.y * chance.y) * (0.8 + 0.25 * sin(time_s * (1.5 + 3.0 * chance.z) + chance.y * 40.0));
    float from_moon = distance(way, moon_disc);
    float shown = night * night * (1.0 - 0.85 * overcast);
    float twinkle = whole * (1.0 - smoothstep(0.35 * size, size, distance(way * SPHERE, star)));
    twinkle *= smoothstep(0.0, 0.05, way.y) * smoothstep(0.06, 0.1, from_moon);
    colour = mix(colour, mix(vec3(1.0, 0.93, 0.66), vec3(0.9, 0.96, 1.0), chance.z), twinkle * shown);

    float halo = max(1.0 - from_moon * 4.0, 0.0);
    vec3 bite = normalize(moon_disc + 0.027 * cross(moon_disc, vec3(0.0, 1.0, 0.0)) + vec3(0.0, 0.013, 0.0));
    float crescent = (1.0 - smoothstep(0.05, 0.053, from_moon)) * smoothstep(0.043, 0.046, distance(way, bite));
    return mix(colour + vec3(0.2, 0.22, 0.26) * halo * halo * shown, vec3(1.0, 0.96, 0.7), crescent * shown);
}

vec3 with_rainbow(vec3 colour, vec3 way) {
    const vec3 BANDS[7] = vec3[](vec3(1.0, 0.33, 0.36), vec3(1.0, 0.62, 0.24), vec3(1.0, 0.9, 0.3), vec3(0.42, 0.87, 0.4),
        vec3(0.3, 0.66, 1.0), vec3(0.66, 0.46, 0.96), vec3(0.66, 0.46, 0.96));
    float band = (0.5 - distance(way, RAINBOW_MIDDLE)) / 0.014;
    float within = smoothstep(-0.2, 0.3, band) * (1.0 - smoothstep(5.7, 6.3, band));
    int index = int(clamp(band, 0.0, 5.0));
    vec3 bow = mix(BANDS[index], BANDS[index + 1], smoothstep(0.65, 1.0, band - float(index)));
    return mix(colour, bow, within * rainbow * (0.85 - 0.6 * night) * smoothstep(-0.02, 0.04, way.y));
}

void main() {
    vec3 way = normalize(sight);
    float lifted = 1.0 - clamp(way.y * (4.5 + 2.5 * night), 0.0, 1.0);
    vec3 colour = with_sun(mix(mix(low_sky, zenith, smoothstep(0.1, 0.8, way.y)), horizon, lifted * lifted), way);
#ifdef NIGHT
    if (night > 0.0) colour = with_moon_and_stars(colour, way);
#endif
#ifdef RAINBOW
    if (rainbow > 0.0) colour = with_rainbow(colour, way);
#endif

    // Beyond the open sea's last quad lies more sea. Nearer, this is the deep that is seen through the water.
    vec3 sea = mix(far_sea, deep_sea, step(max(eye.y - SEA_TOP, 1.0), -way.y * 700.0) * (1.0 - lava_sea));
    colour = mix(sea, colour, smoothstep(-0.004, 0.002, way.y));
    pixel = vec4(mix(colour, murk, underwater), 1.0);
}
