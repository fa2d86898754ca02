// One instance is a unit square of a creature's field.

in vec2 in_corner;

// The fields of `PATCH`, in `game/look/picture.py`. A vec4 has the four corners, in reading order.
in vec2 in_top_left;
in vec4 in_field;
in vec4 in_slope_x;
in vec4 in_slope_y;
in vec4 in_haze;
in vec4 in_facing;
in vec3 in_body_colour;
in float in_plumpness;
in vec3 in_core_colour;
in float in_caught;
in vec2 in_from_nucleus;
in float in_inverse_girth;
in float in_striped;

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

// Return the one of four values that belongs to this vertex's corner.
float at_this_corner(vec4 values) {
    float right = in_corner.x;
    float bottom = in_corner.y;
    float left = 1.0 - right;
    float top = 1.0 - bottom;
    return dot(values, vec4(left * top, right * top, left * bottom, right * bottom));
}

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
