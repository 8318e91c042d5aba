in vec4 paint;
in vec3 within_and_length;

void main() {
    vec2 within = abs(within_and_length.xy);
    float from_core = length(vec2(within.x, max(1.0 + (within.y - 1.0) * within_and_length.z, 0.0)));
    pixel = vec4(paint.rgb, paint.a * (1.0 - smoothstep(0.7, 1.0, from_core)));
}
