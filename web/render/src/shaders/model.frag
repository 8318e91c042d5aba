in vec3 world;
in vec3 outward;
in vec4 paint;
in vec4 shaded_and_sunny;
in vec3 gloss_glow_and_haze;
in float outline;

#ifdef ARTWORK
uniform sampler2D artwork;

// Square dots, blended over one pixel of the screen where they meet.
vec4 crayon(vec4 sheet) {
    const vec2 SIZE = vec2(64.0, 48.0);
    vec2 dots = sheet.xy * SIZE;
    vec2 edge = round(dots);
    dots = clamp(edge + clamp((dots - edge) / (fwidth(dots) + 1e-4), -0.5, 0.5), vec2(0.5), SIZE - 0.5);
    return texture(artwork, (round(sheet.zw) * SIZE + dots) / vec2(textureSize(artwork, 0)));
}
#endif

void main() {
#ifdef ARTWORK
    vec4 paint = crayon(paint);
#endif
#ifdef BLOB
    pixel = vec4(0.08, 0.14, 0.26, paint.a * smoothstep(0.0, 0.7, gloss_glow_and_haze.y));
#ifdef SHADOWS
    // Still wanted a little: it shows where a jump will land.
    pixel.a *= 0.5;
#endif
#elif defined(CLOUD)
    vec3 colour = paint.rgb * mix(cloud_underside, cloud_top, smoothstep(-0.8, 0.5, normalize(outward).y));
    pixel = vec4(mix(colour, mix(horizon, murk, underwater), gloss_glow_and_haze.z), 1.0);
#else
    vec3 normal = normalize(outward);
    vec3 to_eye = normalize(eye - world);
    float head_on = clamp(dot(normal, to_eye), 0.0, 1.0);
    float rim = (1.0 - head_on) * (1.0 - head_on);
#ifdef GHOST
    vec3 colour = paint.rgb * (0.92 + 0.12 * dot(normal, TO_SUN)) + vec3(0.2, 0.14, 0.22);
    float edge = clamp((1.0 - max(abs(normal.x), max(abs(normal.y), abs(normal.z)))) * 9.0, 0.0, 1.0);
    pixel = mix(vec4(colour, paint.a), vec4(1.0), edge * outline);
#else
    vec3 seen = sun_view(world);
    bool over_island = all(equal(seen, clamp(seen, 0.0, 1.0)));
    float sun = shaded_and_sunny.w * max(sunshine(seen), float(!over_island));
    // A little light from the camera keeps a face bright whichever way it is turned.
    vec3 light = shaded_and_sunny.rgb * (0.8 + 0.12 * normal.y + 0.2 * head_on);
    // Toys keep most of their own colours at night, so that friends are easy to find.
    light = mix(light, max(light, vec3(0.9, 0.85, 0.85)), 0.65 * night);
    light += sun_light * sun * clamp(0.3 + 0.7 * dot(normal, TO_SUN), 0.0, 1.0);
    vec3 colour = paint.rgb * mix(light, vec3(1.03), gloss_glow_and_haze.y);

    float glint = max(dot(normal, normalize(to_eye * 1.5 + vec3(-0.25, 0.9, -0.3))), 0.0);
    // The gloss is a `Material`: satin, then lacquer, then jelly.
    float gloss = gloss_glow_and_haze.x;
    float hard = step(0.78, gloss);
    float jelly = step(0.93, gloss);
    float satin = 0.42 * smoothstep(0.95, 1.0, glint) + 0.18 * smoothstep(0.75, 1.0, glint) + 0.3 * rim * rim;
    float lacquer = 0.9 * smoothstep(0.972, 0.985, glint) + 0.08 * smoothstep(0.75, 1.0, glint) + 0.25 * rim * rim;
    colour = mix(colour, paint.rgb * (0.35 + shaded_and_sunny.rgb) + 0.1, jelly * (0.15 + 0.6 * smoothstep(-0.2, 0.9, -normal.y)));
    colour = mix(colour, vec3(1.0), mix(satin, lacquer, hard) * gloss * min(shaded_and_sunny.g + 0.1, 1.0) * (0.75 + 0.25 * sun));
    if (dissolves(world, 0.55 * dissolve_reach + 0.3)) discard;
    pixel = vec4(mix(colour, haze_colour(), gloss_glow_and_haze.z), 1.0);
#endif
#endif
}
