// One instance is a unit square of a creature's field.
#include "patch.glsl"

out vec2 v_point; // From 0 to 1 across and down the square.
out float v_haze;
out float v_facing;
out vec2 v_from_nucleus;
flat out vec4 v_field;
flat out vec4 v_slope_x;
flat out vec4 v_slope_y;
flat out vec3 v_body_colour;
flat out float v_plumpness;
flat out vec3 v_core_colour;
flat out float v_caught;
flat out float v_inverse_girth;
flat out float v_striped;

void main() {
    v_point = in_corner;
    v_haze = at_this_corner(in_haze);
    v_facing = at_this_corner(in_facing);
    v_from_nucleus = in_from_nucleus + in_corner;
    v_field = in_field;
    v_slope_x = in_slope_x;
    v_slope_y = in_slope_y;
    v_body_colour = in_body_colour;
    v_plumpness = in_plumpness;
    v_core_colour = in_core_colour;
    v_caught = in_caught;
    v_inverse_girth = in_inverse_girth;
    v_striped = in_striped;
    gl_Position = on_screen(in_top_left + in_corner);
}
