out vec3 sight;

void main() {
    vec2 screen = vec2((gl_VertexID + 1) & 2, gl_VertexID & 2) - 1.0;
    sight = lens_forward + lens_right * screen.x + lens_up * screen.y;
    gl_Position = vec4(screen, 1.0, 1.0);
}
