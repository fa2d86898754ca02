// A frame that reaches from the board's edge to well beyond the screen.

uniform vec2 u_corner; // The board's top left one.
uniform vec2 u_top_edge;
uniform vec2 u_left_edge;
uniform float u_reach; // The frame's width.

in vec2 in_corner;    // Of the board, from 0 to 1 along each edge.
in float in_is_outer; // 1 on the frame's outer edge, and 0 on its inner one.
out float v_beyond;   // How far from the board.

void main() {
    vec2 corner = u_corner + in_corner.x * u_top_edge + in_corner.y * u_left_edge;
    vec2 signs = 2.0 * in_corner - 1.0;
    vec2 outward = signs.x * vec2(1.0, 0.0) + signs.y * u_left_edge / u_left_edge.y;
    v_beyond = in_is_outer * u_reach;
    gl_Position = on_screen(corner + v_beyond * outward);
}
