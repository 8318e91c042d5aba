layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour_and_tinted;
layout(location = 3) in vec4 gloss_and_glow;
layout(location = 4) in mat4x3 place;
layout(location = 8) in vec4 tint_and_opacity;
layout(location = 9) in vec4 sun_lamp_and_outline;

out vec3 world;
out vec3 outward;
out vec4 paint;
out vec4 shaded_and_sunny;
out vec3 gloss_glow_and_haze;
out float outline;

void main() {
    world = place * vec4(position, 1.0);
    outward = place * vec4(normal, 0.0);
#ifdef CASTING
    gl_Position = vec4(close_view(sun_view(world)) * 2.0 - 1.0, 1.0);
#else
    gl_Position = view_projection * vec4(world, 1.0);
#endif
    paint = vec4(colour_and_tinted.rgb * mix(vec3(1.0), tint_and_opacity.rgb, colour_and_tinted.a), tint_and_opacity.a);
    vec2 light = sun_lamp_and_outline.xy;
    shaded_and_sunny = vec4(ambient_light(light.x, light.y), open_to_sun(light.x));
    // What shines by itself is seen through the haze.
    float haze = haze_at(distance(world, eye)) * (1.0 - 0.8 * gloss_and_glow.y * (1.0 - underwater));
#ifdef CLOUD
    paint = tint_and_opacity;
    haze = max(0.4 * haze_at(0.35 * distance(world, eye)), underwater);
#endif
    gloss_glow_and_haze = vec3(gloss_and_glow.xy, haze);
    outline = sun_lamp_and_outline.w;
#ifdef ARTWORK
    // Where on the sheet this is, and the sheet's column and row in the texture.
    paint = vec4(0.5 + position.x, 0.5 - position.y, tint_and_opacity.xy * 255.0);
    outward = place[2];
    gloss_glow_and_haze.xy = vec2(0.0, 0.3);
#endif
}
