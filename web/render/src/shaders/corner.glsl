// Unpacks the mesher's vertex, whose layout is drawn beside `isles_voxels::Vertex`.

layout(location = 0) in uvec2 corner;
uniform sampler2D palette;

vec3 corner_position() {
    return vec3(uvec3(corner.x >> 7, corner.x, corner.x >> 16) & uvec3(511, 127, 511));
}

uint corner_face() {
    return corner.x >> 25;
}

vec3 corner_normal() {
    uint face = corner_face();
    return vec3(equal(uvec3(face >> 1), uvec3(0, 1, 2))) * (1.0 - 2.0 * float(face & 1u));
}

// Sun, lamp and openness, each from 0 to 1.
vec3 corner_light() {
    return vec3(uvec3(corner.y >> 6, corner.y, corner.y >> 12) & uvec3(63, 63, 3)) / vec3(60.0, 60.0, 3.0);
}

// The layers of the top, side and bottom, and whether there is a stud.
vec4 block_layers() {
    return texelFetch(palette, ivec2(corner.y >> 16, 0), 0) * 255.0;
}

// With how far the block shines by itself.
vec4 block_tint() {
    return texelFetch(palette, ivec2(corner.y >> 16, 1), 0);
}
