in vec3 world;
in vec4 drawing_and_stud;
in vec3 tint_of_block;
in vec3 shaded;
in vec3 sunny;
in vec3 seen_by_sun;
in vec4 veil;

const vec2 SUNWARD = vec2(-0.6, -0.8);

// A soft edge round each block, bright towards the sun. `within` is from the middle of the face.
float bevel(vec2 within, vec2 blur) {
    vec2 edge = clamp((abs(within) - 0.445) / (0.04 + blur), 0.0, 1.0);
    vec2 seam = clamp((abs(within) - 0.488) / blur + 0.5, 0.0, 1.0);
    return dot(edge * (-0.09 * sign(within) - 0.015) - 0.11 * seam, clamp(1.2 - 7.0 * blur, 0.0, 1.0));
}

// Follows the line of sight up from the face to the stud's top, so that a flat face shows a standing stud.
// Gives what to multiply the colour by, and the highlight to add.
vec2 stud(vec2 within, float blur, vec3 to_eye) {
    float level = max(length(to_eye.xz), 1e-4);
    vec2 back = to_eye.xz / level;
    float lean = min(STUD_HEIGHT * level / max(to_eye.y, 1e-3), 0.24);
    vec2 on_top = within + back * lean;
    float along = dot(within, back);
    float from_top = length(on_top);
    float from_side = length(within + back * clamp(-along, 0.0, lean));
    float from_shadow = length(within + SUNWARD * 0.07);
    vec3 cover = clamp((STUD_RADIUS - vec3(from_top, from_side, from_shadow - 0.03)) / (blur + vec3(0.0, 0.0, 0.07)) + 0.5, 0.0, 1.0);

    vec2 sideways = (within - back * along) / STUD_RADIUS;
    vec2 outward = sideways + back * sqrt(max(1.0 - dot(sideways, sideways), 0.0));
    float side = 0.83 + 0.10 * dot(outward, SUNWARD);
    float rim = clamp((from_top - 0.17) / 0.07, 0.0, 1.0) * (0.5 + 2.0 * dot(on_top, SUNWARD));
    return vec2(mix(mix(1.0 - 0.14 * cover.z, side, cover.y), 1.04, cover.x), cover.x * (0.015 + 0.16 * rim * rim));
}

void main() {
    vec4 paint = texture(drawings, drawing_and_stud.xyz);
    float sun = sunshine_on_ground(seen_by_sun);
#ifdef NIGHT
    // Moonlight drifts over snow in pools, so that level ground has shape too.
    vec2 drift = world.xz * 0.45 + time_s * 0.06;
    sun *= 1.0 - 0.72 * snowing * night * smoothstep(-0.2, 0.7, sin(drift.x + 1.3 * sin(drift.y * 0.8)) * cos(drift.y + sin(drift.x * 0.6)));
#endif
    vec3 light = shaded + sunny * sun;
    vec3 colour = paint.rgb * tint_of_block;
    // Shade deepens a colour instead of greying it.
    float brightest = max(colour.r, max(colour.g, colour.b));
    colour *= light * (1.0 + (colour - brightest) * clamp(1.3 - 1.25 * light.g, 0.0, 0.5));
#ifdef NIGHT
    // Moonlight turns things blue and lamplight gold, whatever their own colours.
    float warmth = night * (light.r - light.b);
    float luminance = dot(colour, vec3(0.35, 0.55, 0.1));
    colour += luminance * vec3(0.7, 0.2, 0.0) * max(warmth, 0.0) + (colour - luminance * vec3(0.6, 1.0, 1.6)) * min(0.8 * warmth, 0.0);
#endif
#ifdef DETAILED
    vec2 within = fract(drawing_and_stud.xy) - 0.5;
    vec2 blur = fwidth(drawing_and_stud.xy) + 1e-4;
    vec3 to_eye = eye - world;
    float near = clamp((DETAIL_REACH * DETAIL_REACH - dot(to_eye, to_eye)) / 2000.0, 0.0, 1.0);
    float studded = drawing_and_stud.w * near * clamp(1.5 - 2.2 * max(blur.x, blur.y), 0.0, 1.0);
    vec2 relief = mix(vec2(1.0, 0.0), stud(within, 0.5 * (blur.x + blur.y), to_eye), studded * (1.0 + 0.9 * snowing * night));
    colour = colour * (relief.x + bevel(within, blur) * near) + relief.y * (0.4 + 0.6 * sun) * shaded.g;
#ifdef NIGHT
    // Frost twinkles on whatever is white.
    vec3 speck = scatter(floor(drawing_and_stud.xyx * 2.0) * 7.0);
    vec2 off = abs(fract(drawing_and_stud.xy * 2.0) - 0.2 - 0.6 * speck.xy);
    float twinkle = max(sin(time_s * 1.5 + speck.z * 60.0), 0.0) * step(0.55, speck.z) * step(0.8, paint.r * tint_of_block.r * paint.b * tint_of_block.b);
    colour += snowing * night * near * twinkle * sunny.g * 2.0 * (1.0 - smoothstep(0.25, 0.45, sqrt(off.x) + sqrt(off.y)));
#endif
#endif
#ifdef STUD
    colour += drawing_and_stud.w * (0.4 + 0.6 * sun) * shaded.g;
#endif
#ifdef DISSOLVING
    if (dissolves(world, dissolve_reach)) discard;
#endif
    pixel = vec4(colour * (1.0 - veil.a) + veil.rgb, paint.a);
}
