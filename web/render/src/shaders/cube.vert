uniform sampler2D shore;

out vec3 world;
out vec4 drawing_and_stud;
out vec3 tint_of_block;
out vec3 shaded;
out vec3 sunny;
out vec3 seen_by_sun;
out vec4 veil;

#ifdef STUD
// Moves from a block's corner to a corner of its stud, and gives the normal there. A far stud sinks into its shaded twin.
vec3 model_stud() {
    const vec3 RINGS[4] = vec3[](vec3(1.0, 0.0, 0.0), vec3(1.0, 0.8, 0.15), vec3(0.9, 1.0, 0.88), vec3(0.0, 1.0, 1.0));
    int quad = gl_VertexID >> 2;
    vec3 ring = RINGS[quad % 3 + (gl_VertexID >> 1 & 1)];
    float angle = float(quad / 3 + ((gl_VertexID + 1) >> 1 & 1)) * 6.2832 / STUD_SIDES;
    vec3 outward = vec3(sin(angle), 0.0, cos(angle));
    world += vec3(0.5, 0.0, 0.5);
    float sunk = smoothstep(STUD_REACH - 6.0, STUD_REACH, distance(world, eye));
    world += outward * ring.x * (STUD_RADIUS + 0.008) + vec3(0.0, (ring.y - 1.2 * sunk) * STUD_HEIGHT, 0.0);
    return normalize(mix(outward, vec3(0.0, 1.0, 0.0), ring.z));
}
#endif

void main() {
    world = corner_position();
    vec3 normal = corner_normal();
    vec3 light = corner_light();
    vec4 layers = block_layers();
    vec4 tint = block_tint();
#ifdef STUD
    vec3 rounded = model_stud();
#endif
    gl_Position = view_projection * vec4(world, 1.0);

    float up = max(normal.y, 0.0);
    float layer = dot(layers.xyz, vec3(up, 1.0 - abs(normal.y), max(-normal.y, 0.0)));
    vec2 across = normal.y != 0.0 ? world.xz : vec2(normal.x != 0.0 ? world.z : world.x, -world.y);
    drawing_and_stud = vec4(across, layer, layers.w * up * studs);

    vec3 corner_shade = mix(vec3(0.68, 0.67, 0.76), vec3(1.0), light.z);
    float facing = 0.95 + 0.05 * normal.y + 0.035 * (abs(normal.z) - abs(normal.x));
    tint_of_block = tint.rgb;
    shaded = mix(ambient_light(light.x, light.y) * corner_shade * facing, vec3(1.06), tint.a);
    float towards_sun = sqrt(max(dot(normal, TO_SUN), 0.0));
    sunny = sun_light * corner_shade * towards_sun * open_to_sun(light.x) * (1.0 - tint.a);
    seen_by_sun = sun_view(world + normal * vec3(0.3, 0.05, 0.3));
#ifdef STUD
    float sunward = dot(rounded, TO_SUN);
    shaded *= mix(0.7 + 0.1 * sunward, 1.0, rounded.y * rounded.y);
    sunny *= clamp(0.15 + 1.05 * sunward, 0.0, 1.0);
    drawing_and_stud.w = 0.005 + step(0.9, rounded.y) * length(rounded.xz) * (0.3 + 6.0 * max(sunward - 0.81, 0.0));
#endif

    // The sea bed fades into the deep, so that nobody sees where the island's square ends.
    float sea_above = textureLod(shore, (world.xz + 0.5) / (island_side + 1.0), 0.0).r;
    float sunk = clamp((SEA_TOP - 1.5 - world.y) / 6.0, 0.0, 1.0) * min(sea_above * 2.0, 1.0);
    sunk *= step(0.9, light.x) * (1.0 - underwater);
    float haze = haze_at(distance(world, eye));
    veil = mix(vec4(haze_colour(), 1.0) * haze, vec4(deep_sea, 1.0), sunk);
}
