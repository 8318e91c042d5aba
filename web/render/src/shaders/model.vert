layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour_and_tinted;
layout(location = 3) in vec4 gloss_and_glow;
layout(location = 4) in mat4x3 place;
layout(location = 8) in vec4 tint_and_opacity;
layout(location = 9) in vec4 sun_lamp_aloft_and_outline;

out vec3 world;
out vec3 outward;
out vec4 paint;
out vec4 shaded_and_sunny;
out vec3 gloss_glow_and_haze;
out float outline;

void main() {
    world = place * vec4(position, 1.0);
    outward = place * vec4(normal, 0.0);
    gl_Position = view_projection * vec4(world, 1.0);
    paint = vec4(colour_and_tinted.rgb * mix(vec3(1.0), tint_and_opacity.rgb, colour_and_tinted.a), tint_and_opacity.a);
    vec3 light = sun_lamp_aloft_and_outline.xyz;
    shaded_and_sunny = vec4(ambient_light(light.x, light.y), smoothstep(0.3, 0.7, light.x));
    float haze = haze_at(distance(world, eye)) * (1.0 - 0.7 * light.z * (1.0 - underwater));
    gloss_glow_and_haze = vec3(gloss_and_glow.xy, haze);
    outline = sun_lamp_aloft_and_outline.w;
}
