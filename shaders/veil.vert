// A frame that reaches from the board's edge to well beyond the screen.

uniform vec2 u_corner;
uniform vec4 u_sides; // The board's top edge and its left edge.
uniform float u_reach;

in vec3 in_corner; // xy: a corner of the board; z: 1 on the frame's outer edge.
out float v_beyond;

void main() {
    vec2 outward = 2.0 * in_corner.xy - 1.0;
    v_beyond = in_corner.z * u_reach;
    vec2 corner = u_corner + in_corner.x * u_sides.xy + in_corner.y * u_sides.zw;
    gl_Position = on_screen(corner + v_beyond * (outward.x * vec2(1.0, 0.0) + outward.y * u_sides.zw / u_sides.w));
}
