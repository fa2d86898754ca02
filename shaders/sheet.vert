// A parallelogram that lies on the world.

uniform vec2 u_corner;
uniform vec4 u_sides; // The top edge and the left edge.

in vec2 in_corner;
out vec2 v_point; // From 0 to 1 along each edge.

void main() {
    v_point = in_corner;
    gl_Position = on_screen(u_corner + in_corner.x * u_sides.xy + in_corner.y * u_sides.zw);
}
