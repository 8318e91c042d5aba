out vec3 sight;
out vec2 on_screen;

void main() {
    vec2 screen = vec2((gl_VertexID + 1) & 2, gl_VertexID & 2) - 1.0;
    sight = lens_forward + lens_right * screen.x + lens_up * screen.y;
    on_screen = 0.5 + 0.5 * screen;
    gl_Position = vec4(screen, 1.0, 1.0);
}
