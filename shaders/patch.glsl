// The inputs of a vertex shader whose instances are squares of a creature's field.

in vec2 in_corner;

// The fields of `PATCH`, in `game/look/picture.py`. A vec4 has the four corners, in reading order.
in vec2 in_top_left;
in float in_side;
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

// Return the one of four values that belongs to this vertex's corner.
float at_this_corner(vec4 values) {
    float right = in_corner.x;
    float bottom = in_corner.y;
    float left = 1.0 - right;
    float top = 1.0 - bottom;
    return dot(values, vec4(left * top, right * top, left * bottom, right * bottom));
}
