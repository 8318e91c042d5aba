// The passes over the drawn picture: its creases are found, then darkened while its distance is blurred.

uniform sampler2D picture;
uniform highp sampler2D depths;
uniform sampler2D occlusion;

in vec2 on_screen;

// One over the distance, which across any flat surface changes evenly from pixel to pixel.
float nearness(vec2 at) {
    return mix(1.0 / NEAR, 1.0 / FAR, textureLod(depths, at, 0.0).r);
}

vec2 spiral(float step, float steps, float turn) {
    float angle = step * 2.4 + turn;
    return vec2(cos(angle), sin(angle)) * sqrt((step + 0.5) / steps);
}

// From 0 to 1. The sky stays sharp, for the sake of its stars.
float blur_at(vec2 at) {
    float away = 1.0 / nearness(at);
    float behind = smoothstep(focus + 22.0, focus + 110.0, away) * (1.0 - smoothstep(1000.0, 1500.0, away));
    return behind + 1.0 - smoothstep(0.2 * focus, 0.55 * focus, away);
}

void main() {
    vec2 size = vec2(textureSize(depths, 0));
#ifdef OCCLUSION
    const float REACH = 0.6;
    vec2 centre = (floor(on_screen * size - 0.25) + 0.5) / size;
    float here = nearness(centre);
    vec2 reach = size * min(0.5 * REACH * here, 0.06) / vec2(length(lens_right), length(lens_up));
    float turn = 6.283 * fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
    float hidden = 0.0;
    for (float pair = 0.0; pair < 8.0; pair++) {
        vec2 offset = round(spiral(pair, 8.0, turn) * reach) / size;
        vec2 nearer = (vec2(nearness(centre + offset), nearness(centre - offset)) - here) / (here * here * REACH);
        bool on_picture = all(lessThan(abs(centre - 0.5) + abs(offset), vec2(0.5)));
        // What stands far in front casts no shade, or it would have a halo.
        float close = 1.0 - smoothstep(1.5, 3.5, max(nearer.x, nearer.y));
        hidden += float(on_picture) * close * clamp(nearer.x + nearer.y - 0.08, 0.0, 1.0);
    }
    pixel = vec4(hidden / 8.0 * smoothstep(1.0 / 90.0, 1.0 / 40.0, here));
#else
    vec3 colour = textureLod(picture, on_screen, 0.0).rgb;
#ifdef BLUR
    float blur = blur_at(on_screen);
    if (blur > 0.02) {
        vec4 sum = vec4(colour, 1.0);
        for (float tap = 0.0; tap < 12.0; tap++) {
            vec2 at = on_screen + spiral(tap, 12.0, 0.0) * blur * 0.0036 * min(size.x, size.y) / size;
            // Something sharp must not bleed into the blur behind it.
            sum += vec4(textureLod(picture, at, 0.0).rgb, 1.0) * min(blur_at(at) / blur, 1.0);
        }
        colour = sum.rgb / sum.a;
    }
#endif
    float hidden = 0.0;
    for (float tap = 0.0; tap < 4.0; tap++) {
        hidden += 0.25 * textureLod(occlusion, on_screen + spiral(tap, 4.0, 0.0) * 3.0 / size, 0.0).r;
    }
    // Creases deepen in colour rather than turning grey.
    pixel = vec4(mix(colour, colour * colour * vec3(0.6, 0.58, 0.72), min(hidden, 0.6)), 1.0);
#endif
}
