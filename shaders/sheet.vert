// A parallelogram that lies on the world.

uniform vec2 u_corner; // The top left one.
uniform vec2 u_top_edge;
uniform vec2 u_left_edge;

in vec2 in_corner;
out vec2 v_point; // From 0 to 1 along each edge.

void main() {
    v_point = in_corner;
    gl_Position = on_screen(u_corner + in_corner.x * u_top_edge + in_corner.y * u_left_edge);
}
