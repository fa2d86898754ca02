// Beyond the board the world is dimmed, and a fine line marks its edge.

uniform vec4 u_veil;
uniform vec3 u_edge;

in float v_beyond;
out vec4 frag;

void main() {
    frag = painted(vec4(u_veil.rgb, 1.0) * u_veil.a, u_edge, 0.4 * u_veil.a * saturated(2.0 - v_beyond * u_zoom));
}
