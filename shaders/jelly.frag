// A creature's body: clear in the middle, and bright where the eye grazes its skin.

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

// Return how brightly a free body glows: at its skin, and round its nucleus.
float free_glow(float core) {
    float skin = max(1.0 - v_haze, 0.0) * v_plumpness;
    float glow = 0.3 - 0.2 * v_plumpness + skin * (0.8 + 0.55 * v_facing) + 0.42 * core * core;
    return glow * (1.0 - 0.75 * v_striped * stripes(0.62 * v_from_nucleus.x + 0.5));
}

void main() {
    float field = field_here();
    float steepness = length(vec2(dFdx(field), dFdy(field))) * u_zoom + 0.02;
    float inside = field / steepness; // The distance from the membrane.
    float covered = coverage(inside);
    float sheen = squared(saturated(1.0 - max(2.4 * field, -6.5 * field)));
    float membrane = coverage(0.03 + 0.3 / u_zoom + 0.02 * v_facing - abs(inside));
    // From 1 at the nucleus toward 0 far from it.
    float core = 1.0 / (1.0 + 3.5 * dot(v_from_nucleus, v_from_nucleus) * squared(v_inverse_girth));

    // Once swallowed it is drained and hatched, and its membrane breaks into dashes.
    float hatch = stripes(1.2 * (v_from_nucleus.x + v_from_nucleus.y));
    float glow = mix(free_glow(core), 0.16 + 0.4 * hatch, v_caught);
    membrane *= 1.0 - hatch * v_caught;
    vec3 grey = mix(u_ink, vec3(0.6, 0.7, 0.8), 0.4);
    vec3 drained = mix(v_body_colour, grey, 0.85);
    vec3 body = mix(v_body_colour, drained, v_caught);
    vec3 tint = mix(body, v_core_colour, smoothstep(0.12, 0.7, core) * (1.0 - v_caught));

    // Thin light takes a deeper colour, so that dim yellow is amber and not olive.
    float amount = min(glow * covered + 0.3 * sheen * (1.0 - 0.7 * v_caught), 1.0);
    tint *= mix(tint * (0.15 + 0.85 * tint), vec3(1.0), max(amount, u_paint));

    float opacity = mix(0.65 * amount + 0.3 * covered, amount, u_paint);
    vec3 membrane_colour = mix(body, u_ink, 0.42 + 0.45 * v_facing);
    frag = painted(vec4(tint * amount, opacity), membrane_colour, 0.95 * membrane);
}
