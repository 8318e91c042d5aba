void main() {
    gl_Position = vec4(sun_view(corner_position()) * 2.0 - 1.0, 1.0);
}
