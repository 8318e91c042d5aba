uniform sampler2D shore;

in vec3 world;
in vec3 across_and_sea;
in vec3 light;

void main() {
    vec2 across = across_and_sea.xy;
    float away = distance(eye, world);
    float swell = texture(drawings, vec3(across * 0.017 + time_s * vec2(0.003, 0.004), ripple_layer)).g - 0.5;
    // Smaller plates where there is little room for them.
    vec2 plates = across * mix(0.17, 0.055, across_and_sea.z) + swell * 0.22 - time_s * vec2(0.005, 0.003);
    float veins = texture(drawings, vec3(plates, ripple_layer)).r;
    float heat = 0.3 + 0.55 * swell + 0.06 * sin(time_s * 0.9 + swell * 9.0) + 0.6 * veins;
    heat -= 0.2 * night;
#ifndef OPEN_SEA
    vec2 coast = mix(vec2(0.5, 1.0), texture(shore, (world.xz + 0.5) / (island_side + 1.0)).rg, across_and_sea.z);
    heat += 0.3 * (1.0 - coast.x) + 0.45 * (1.0 - smoothstep(0.1, 0.32 + 0.3 * swell, coast.y));
#endif
    vec3 colour = mix(vec3(0.95, 0.24, 0.13), vec3(1.0, 0.56, 0.13), smoothstep(0.0, 0.6, heat));
    colour = mix(colour, vec3(1.0, 0.9, 0.36), smoothstep(0.55, 1.1, heat));
    vec3 distant = mix(mix(haze_colour(), far_sea, lava_sea), murk, underwater);
    pixel = vec4(mix(colour, distant, haze_at(away * 0.7)), 1.0);
}
