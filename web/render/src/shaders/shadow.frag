void main() {
    pixel = vec4(0.0);
}
