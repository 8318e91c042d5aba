// What fragment shaders share.

uniform sampler2DShadow shadows;
uniform sampler2DArray drawings;
out vec4 pixel;

float sunshine(vec3 seen) {
#ifdef SOFTWARE
    return texture(shadows, seen);
#else
    vec3 nudge = vec3(0.5, -0.5, 0.0) / float(textureSize(shadows, 0).x);
    return 0.25 * (texture(shadows, seen + nudge.xxz) + texture(shadows, seen + nudge.xyz)
        + texture(shadows, seen + nudge.yxz) + texture(shadows, seen + nudge.yyz));
#endif
}

// Whether this pixel is one of the holes in something that is in the camera's way.
bool dissolves(vec3 world, float reach) {
    vec3 offset = world - eye;
    float away = length(offset);
    float near = 1.0 - smoothstep(0.35 * reach, reach + 0.01, away);
    float ahead = smoothstep(0.72, 0.92, dot(offset, lens_forward) / away);
    vec2 fine = floor(gl_FragCoord.xy);
    vec2 coarse = floor(fine * 0.5);
    float dither = fract(fine.x * 0.5 + fine.y * fine.y * 0.75) + 0.25 * fract(coarse.x * 0.5 + coarse.y * coarse.y * 0.75);
    return world.y > dissolve_floor && near * ahead > dither + 0.03;
}
