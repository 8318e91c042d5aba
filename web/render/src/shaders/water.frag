uniform sampler2D shore;

in vec3 world;
in vec3 across_and_sea;
in vec3 light;

void main() {
    vec2 across = across_and_sea.xy;
    vec3 to_eye = eye - world;
    float away = length(to_eye);
    float swell = texture(drawings, vec3(across * 0.021 + time_s * vec2(0.006, 0.009), ripple_layer)).g - 0.5;
    float net = texture(drawings, vec3(across * 0.11 + swell * 0.3 - time_s * vec2(0.017, 0.008), ripple_layer)).r;

#ifdef OPEN_SEA
    vec3 colour = deep_sea;
    float depth = 1.0;
    float foam = 0.0;
    float cover = 1.0;
#else
    // How deep the sea is here, and how far from land.
    vec2 coast = mix(vec2(0.4, 1.0), texture(shore, (world.xz + 0.5) / (island_side + 1.0)).rg, across_and_sea.z);
    float depth = smoothstep(0.05, 0.95, coast.x);
    vec3 colour = mix(shallows, deep_sea, depth);
    float lap = fract(time_s * 0.16 + swell * 0.8);
    float wave = 1.0 - smoothstep(0.02, 0.06, abs(coast.y - 0.8 * (1.0 - lap)));
    float fringe = 0.1 + 0.1 * swell + 0.12 * abs(lap - 0.5);
    float foam = max(1.0 - smoothstep(fringe - 0.03, fringe + 0.02, coast.y), wave * lap * 0.8);
    float cover = max(mix(0.6, 0.8, depth), foam * 0.92);
#endif

    float glint = net * clamp(0.55 + 2.2 * swell, 0.0, 1.0) * (0.62 - 0.28 * depth);
    colour = mix(colour + swell * vec3(0.08, 0.12, 0.06) * sky_light.g, sky_light * vec3(1.14, 1.2, 1.11), max(glint, foam)) * light;
    float grazing = 1.0 - abs(to_eye.y) / away;
    grazing *= grazing * grazing;
    float haze = max(haze_at(away * 0.65), 0.45 * grazing * grazing * grazing * (1.0 - underwater));
    // The sea bed is veiled to the colour of the deep, so what it adds can be taken off here.
    vec3 hazy = mix(colour, mix(far_sea, murk, underwater), haze);
#ifdef NIGHT
    if (night > 0.0) {
        float moonward = dot(normalize(-to_eye.xz), normalize(moon_disc.xz)) + 0.012 * swell;
        float path = smoothstep(0.994, 1.001, moonward) * grazing * smoothstep(0.0, 0.05, moon_disc.y);
        hazy += vec3(0.55, 0.5, 0.25) * path * (0.45 + net) * night * (1.0 - overcast) * (1.0 - underwater);
    }
#endif
    pixel = vec4(hazy + (hazy - deep_sea) * depth * (1.0 - cover) / cover, cover);
}
