// As `jelly.vert`, for a software renderer: the glow is worked out here, and not for each pixel.
#include "patch.glsl"
#include "glow.glsl"

noperspective out vec3 v_place; // From 0 to 1 across and down the square; and along the stripes.
noperspective out vec4 v_flesh;
noperspective out vec4 v_skin;  // The membrane's colour; and pixels to a unit of the field.
flat out vec4 v_top;            // The field along the top edge, as the terms of a cubic,
flat out vec4 v_bottom;         // and along the bottom.
flat out vec4 v_bends;          // Its slopes down, less the mean, at the four corners.
flat out float v_stripes;

// Return the terms of the cubic that has these values and slopes at 0 and 1.
vec4 cubic(vec2 values, vec2 slopes) {
    float rise = values.y - values.x;
    float second = 3.0 * rise - 2.0 * slopes.x - slopes.y;
    return vec4(values.x, slopes.x, second, slopes.x + slopes.y - 2.0 * rise);
}

void main() {
    vec2 from_nucleus = in_from_nucleus + in_side * in_corner;
    float facing = at_this_corner(in_facing);
    float core = core_glow(from_nucleus, in_inverse_girth);
    float glow = free_glow(core, at_this_corner(in_haze), facing, in_plumpness);
    vec3 body = drained(in_body_colour, in_caught);
    vec3 tint = mix(body, in_core_colour, smoothstep(0.12, 0.7, core) * (1.0 - in_caught));
    float amount = min(mix(glow + 0.14, 0.5, in_caught), 1.0);
    v_flesh = flesh(tint, amount, 1.0);

    float steepness = length(vec2(at_this_corner(in_slope_x), at_this_corner(in_slope_y)));
    v_skin = vec4(membrane_colour(body, facing), u_zoom / max(steepness, 0.3));
    float along = in_caught > 0.5 ? 1.2 * (from_nucleus.x + from_nucleus.y) : 0.62 * from_nucleus.x;
    v_place = vec3(in_corner, along);
    v_top = cubic(in_field.xy, in_side * in_slope_x.xy);
    v_bottom = cubic(in_field.zw, in_side * in_slope_x.zw);
    v_bends = in_side * in_slope_y - (in_field.zwzw - in_field.xyxy);
    v_stripes = 0.6 * max(in_striped, in_caught);
    gl_Position = on_screen(in_top_left + in_side * in_corner);
}
