out vec3 sight;
out vec2 on_screen;

void main() {
    vec2 screen = vec2((gl_VertexID + 1) & 2, gl_VertexID & 2) - 1.0;
#ifdef SKY
    // It ends a little under the horizon. Lower down is one colour, which the picture has been cleared to.
    float dip = (max(eye.y - SEA_TOP, 1.0) / 700.0 + 0.005) * length(lens_forward + lens_right + lens_up);
    screen.y = max(screen.y, min((-dip - lens_forward.y) / max(lens_up.y, 1e-3), 1.0));
#endif
    sight = lens_forward + lens_right * screen.x + lens_up * screen.y;
    on_screen = 0.5 + 0.5 * screen;
    gl_Position = vec4(screen, 1.0, 1.0);
}
