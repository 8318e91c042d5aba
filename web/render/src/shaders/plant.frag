in vec3 drawing;
in vec3 shaded;
in vec3 seen_by_sun;
in vec2 sunny_and_haze;

void main() {
    vec4 paint = texture(drawings, drawing);
    vec3 colour = paint.rgb * (shaded + sun_light * sunny_and_haze.x * sunshine(seen_by_sun));
    if (paint.a < 0.35) discard;
    pixel = vec4(mix(colour, haze_colour(), sunny_and_haze.y), min(paint.a * 1.6, 1.0));
}
