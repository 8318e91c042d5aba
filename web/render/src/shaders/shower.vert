// Each quad is one raindrop, snowflake or sprinkle. They fall through the world, and wrap round the shower's square.

uniform sampler2D roofs;

out vec4 paint;
out vec3 within_and_length;

const float TALL = 26.0;

void main() {
    float index = float(gl_VertexID >> 2);
    vec2 corner = vec2((gl_VertexID + 1) & 2, gl_VertexID & 2) - 1.0;
    vec4 chance = vec4(scatter(vec3(index, 1.0, 7.0)), fract(index * 0.618));
    float raining = 1.0 - snowing - sprinkling;

    float speed = dot(vec3(raining, snowing, sprinkling), vec3(15.0, 1.7, 4.0)) * (0.8 + 0.4 * chance.w);
    float phase = time_s * (0.6 + chance.x) + index;
    vec2 across = chance.xz * SHOWER_SIDE + snowing * 0.5 * vec2(sin(phase), cos(phase * 0.7));
    across = mod(across - shower_corner, SHOWER_SIDE);
    float lowest = eye.y - 0.65 * TALL;
    vec3 world = vec3(shower_corner + across, lowest + mod(chance.y * TALL - time_s * speed - lowest, TALL)).xzy;

    // Half its width and half its length.
    vec2 size = raining * vec2(0.016, 0.36) + snowing * vec2(0.045 + 0.04 * chance.w) + sprinkling * vec2(0.04, 0.13);
    float roof = texelFetch(roofs, ivec2(across), 0).r * 255.0;
    float away = distance(world, eye);
    size *= step(roof, world.y) * step(chance.w, wet) * (1.0 - underwater) * smoothstep(0.8, 3.0, away) * (1.0 + 0.025 * away);

    vec3 right = normalize(lens_right);
    float tumble = sprinkling * phase * 2.5;
    vec3 along = mix(normalize(lens_up) * cos(tumble) + right * sin(tumble), vec3(0.08, 1.0, 0.0), raining);
    vec3 sideways = normalize(cross(along, mix(-lens_forward, eye - world, raining)));
    gl_Position = view_projection * vec4(world + sideways * corner.x * size.x + along * corner.y * size.y, 1.0);

    vec3 sugar = 0.72 + 0.42 * cos(6.283 * (floor(chance.z * 60.0) / 6.0 + vec3(0.0, 0.33, 0.67)));
    vec3 colour = raining * vec3(0.8, 0.92, 1.0) + snowing + sprinkling * sugar;
    paint = vec4(colour * min(sky_light + 0.25, 1.0), 1.0 - 0.35 * raining);
    within_and_length = vec3(corner, size.y / max(size.x, 1e-5));
}
