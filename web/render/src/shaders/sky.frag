in vec3 sight;

const vec3 LOW_SKY = vec3(0.53, 0.82, 1.0);
const vec3 ZENITH = vec3(0.24, 0.58, 0.98);
// Lower than the light comes from, or nobody would ever see it.
const vec3 SUN = vec3(-0.5665, 0.2425, -0.7876);

void main() {
    vec3 way = normalize(sight);
    float lifted = 1.0 - clamp(way.y * 4.5, 0.0, 1.0);
    vec3 colour = mix(mix(LOW_SKY, ZENITH, smoothstep(0.1, 0.8, way.y)), HORIZON, lifted * lifted);

    float from_sun = distance(way, SUN);
    float halo = max(1.0 - from_sun * 2.6, 0.0);
    colour = mix(colour, vec3(1.0, 0.98, 0.86), halo * halo * halo * 1.3);
    vec3 disc = mix(vec3(1.0, 0.98, 0.72), vec3(1.0, 0.88, 0.36), min(from_sun * from_sun * 240.0, 1.0));
    colour = mix(colour, disc, 1.0 - smoothstep(0.062, 0.066, from_sun));

    // Beyond the open sea's last quad lies more sea. Nearer, this is the deep that is seen through the water.
    vec3 sea = mix(FAR_SEA, DEEP_SEA, step(max(eye.y - SEA_TOP, 1.0), -way.y * 700.0));
    colour = mix(sea, colour, smoothstep(-0.004, 0.002, way.y));
    pixel = vec4(mix(colour, DEEP_SEA, underwater), 1.0);
}
