// A creature's body: clear in the middle, and bright where the eye grazes its skin.
#include "glow.glsl"

in vec2 v_point;
in float v_haze;
in float v_facing;
in vec2 v_from_nucleus;
flat in vec4 v_field;
flat in vec4 v_slope_x;
flat in vec4 v_slope_y;
flat in vec3 v_body_colour;
flat in float v_plumpness;
flat in vec3 v_core_colour;
flat in float v_caught;
flat in float v_inverse_girth;
flat in float v_striped;
out vec4 frag;

// Return the field by Hermite interpolation, so the membrane has no kink from patch to patch.
float field_here() {
    // The weights of the far end's value, the near end's slope and the far end's slope.
    vec2 t = v_point;
    vec2 far = t * t * (3.0 - 2.0 * t);
    vec2 leaving = t * (1.0 - t) * (1.0 - t);
    vec2 arriving = t * t * (t - 1.0);

    // First across, along the top (x) and the bottom (y) at once, and then down.
    vec2 values = mix(v_field.xz, v_field.yw, far.x);
    values += v_slope_x.xz * leaving.x;
    values += v_slope_x.yw * arriving.x;
    vec2 slopes = mix(v_slope_y.xz, v_slope_y.yw, far.x);
    return mix(values.x, values.y, far.y) + slopes.x * leaving.y + slopes.y * arriving.y;
}

// Return how much of the pixel is on a stripe. There is one at each whole number of `along`.
float stripes(float along) {
    return coverage((abs(fract(along) - 0.5) - 0.27) * 0.6);
}

void main() {
    float field = field_here();
    float steepness = length(vec2(dFdx(field), dFdy(field))) * u_zoom + 0.02;
    float inside = field / steepness; // The distance from the membrane.
    float covered = coverage(inside);
    float sheen = squared(saturated(1.0 - max(2.4 * field, -6.5 * field)));
    float membrane = coverage(0.03 + 0.3 / u_zoom + 0.02 * v_facing - abs(inside));
    float core = core_glow(v_from_nucleus, v_inverse_girth);
    float glow = free_glow(core, v_haze, v_facing, v_plumpness);
    glow *= 1.0 - 0.75 * v_striped * stripes(0.62 * v_from_nucleus.x + 0.5);

    // Once swallowed it is drained and hatched, and its membrane breaks into dashes.
    float hatch = stripes(1.2 * (v_from_nucleus.x + v_from_nucleus.y));
    glow = mix(glow, 0.16 + 0.4 * hatch, v_caught);
    membrane *= 1.0 - hatch * v_caught;
    vec3 body = drained(v_body_colour, v_caught);
    vec3 tint = mix(body, v_core_colour, smoothstep(0.12, 0.7, core) * (1.0 - v_caught));

    float amount = min(glow * covered + 0.3 * sheen * (1.0 - 0.7 * v_caught), 1.0);
    frag = painted(flesh(tint, amount, covered), membrane_colour(body, v_facing), 0.95 * membrane);
}
