// One triangle that covers the screen, made from the first three corners of a unit square.

in vec2 in_corner;
out vec2 v_screen; // From 0 at the top left to 1 at the bottom right.

void main() {
    v_screen = 2.0 * in_corner;
    gl_Position = vec4(4.0 * in_corner.x - 1.0, 1.0 - 4.0 * in_corner.y, 0.0, 1.0);
}
