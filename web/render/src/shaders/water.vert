out vec3 world;
out vec3 across_and_sea;
out vec3 light;

void main() {
#ifdef OPEN_SEA
    // Four quads, each from one wall of the island out to the horizon.
    int side = (gl_VertexID >> 2) + (gl_VertexID >> 1 & 1);
    vec2 outward = vec2((side + 1) >> 1 & 1, side >> 1 & 1) * 2.0 - 1.0;
    float reach = ((gl_VertexID + 1) & 2) == 0 ? 1000.0 : 0.5 * island_side;
    world = vec3(0.5 * island_side + outward * reach, SEA_TOP).xzy;
    across_and_sea = vec3(world.xz, 1.0);
    light = vec3(1.0);
#else
    vec3 normal = corner_normal();
    vec3 glow = corner_light();
    world = corner_position() - vec3(normal.x, 0.0, normal.z) * 0.01;
    vec2 across = normal.y != 0.0 ? world.xz : vec2(world.x + world.z, world.y + time_s);
    across_and_sea = vec3(across, float(normal.y > 0.0 && world.y == SEA_TOP));
    light = ambient_light(glow.x, glow.y) / sky_light * (0.94 + 0.06 * normal.y);
#endif
    world.y -= WATER_DIP;
    gl_Position = view_projection * vec4(world, 1.0);
}
