// One instance is a square that holds something round.

in vec2 in_corner;

in vec4 in_place; // xy: centre; z: radius; w: kind.
in vec4 in_colour;
in vec2 in_heading;

out vec2 v_point; // In radii.
flat out vec4 v_colour;
flat out vec4 v_shape; // Heading, radius, kind.

void main() {
    int kind = int(in_place.w);
    float reach = kind == NUCLEUS || kind == SPIKES ? 2.0 : 1.0 + 1.5 / (in_place.z * u_zoom);
    v_point = (2.0 * in_corner - 1.0) * reach;
    v_colour = in_colour;
    v_shape = vec4(in_heading, in_place.zw);
    gl_Position = on_screen(in_place.xy + v_point * in_place.z);
}
