// What fragment shaders share.

uniform sampler2DShadow shadows;
uniform sampler2DShadow close_shadows;
uniform sampler2DArray drawings;
out vec4 pixel;

float softly(sampler2DShadow depths, vec3 seen, float texels) {
    vec3 nudge = vec3(texels, -texels, 0.0) / float(textureSize(depths, 0).x);
    return 0.25 * (texture(depths, seen + nudge.xxz) + texture(depths, seen + nudge.xyz)
        + texture(depths, seen + nudge.yxz) + texture(depths, seen + nudge.yyz));
}

// What blocks let through.
float sunshine(vec3 seen) {
#ifdef SHADOWS
    return softly(shadows, seen, 0.5);
#else
    return 1.0;
#endif
}

// What blocks and models let through.
float sunshine_on_ground(vec3 seen) {
#ifdef SHADOWS
    vec3 close = close_view(seen);
    float beyond = smoothstep(0.44, 0.5, max(abs(close.x - 0.5), abs(close.y - 0.5)));
    return sunshine(seen) * max(softly(close_shadows, close, 0.7), beyond);
#else
    return 1.0;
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
