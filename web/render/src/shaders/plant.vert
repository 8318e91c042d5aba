out vec3 drawing;
out vec3 shaded;
out vec3 seen_by_sun;
out vec2 sunny_and_haze;

void main() {
    vec3 cell = corner_position();
    vec3 light = corner_light();
    uint index = corner_face();
    float right = float((index + 1u) >> 1 & 1u);
    float top = float(index >> 1 & 1u);
    float chance = fract(sin(dot(cell.xz, vec2(12.99, 78.23))) * 437.585);
    float turn = 0.5 + 0.6 * chance + 1.571 * float(index >> 2);
    float away = distance(cell, eye);
    float size = (0.95 + 0.2 * fract(chance * 7.0)) * clamp((PLANT_REACH - away) / 16.0, 0.0, 1.0);

    float breeze = time_s * 1.9 + cell.x * 0.45 + cell.z * 0.3;
    vec2 sway = 0.08 * top * vec2(sin(breeze), cos(breeze * 0.8 + chance * 3.0));
    vec2 across = vec2(cos(turn), sin(turn)) * (right - 0.5) + sway;
    vec3 world = cell + vec3(0.5, 0.0, 0.5) + vec3(across.x, top, across.y) * size;
    gl_Position = view_projection * vec4(world, 1.0);

    drawing = vec3(right, 1.0 - top, block_layers().y);
    shaded = ambient_light(light.x, light.y) * (0.94 + 0.08 * top);
    seen_by_sun = sun_view(world + vec3(0.0, 0.05, 0.0));
    sunny_and_haze = vec2(0.7 * open_to_sun(light.x), haze_at(away));
}
