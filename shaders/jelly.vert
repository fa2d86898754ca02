// One instance is a unit square of a creature's field. Corners go in reading order.

in vec2 in_corner;

in vec2 in_place;
in vec4 in_field;
in vec4 in_slope_x;
in vec4 in_slope_y;
in vec4 in_haze;   // 0 far outside the creature, 0.5 on a straight flank, 1 deep inside.
in vec4 in_facing; // How far the skin is turned to the light.
in vec4 in_body;   // a: plumpness.
in vec4 in_core;   // a: how far it has been swallowed.
in vec4 in_away;   // xy: from the nucleus; z: 1 / girth; w: stripes.

out vec2 v_point;
out vec4 v_local; // Haze, facing, and the way from the nucleus.
flat out vec4 v_field;
flat out vec4 v_slope_x;
flat out vec4 v_slope_y;
flat out vec4 v_body;
flat out vec4 v_core;
flat out vec2 v_build;

void main() {
    vec2 rest = 1.0 - in_corner;
    vec4 here = vec4(rest.x * rest.y, in_corner.x * rest.y, rest.x * in_corner.y, in_corner.x * in_corner.y);
    v_point = in_corner;
    v_local = vec4(dot(in_haze, here), dot(in_facing, here), in_away.xy + in_corner);
    v_field = in_field;
    v_slope_x = in_slope_x;
    v_slope_y = in_slope_y;
    v_body = in_body;
    v_core = in_core;
    v_build = in_away.zw;
    gl_Position = on_screen(in_place + in_corner);
}
