// Beyond the board the world is dimmed, and a fine line marks its edge.

uniform vec3 u_colour;
uniform float u_opacity;
uniform vec3 u_line_colour;

in float v_beyond;
out vec4 frag;

void main() {
    float line = saturated(2.0 - v_beyond * u_zoom);
    frag = painted(vec4(u_colour, 1.0) * u_opacity, u_line_colour, 0.4 * u_opacity * line);
}
