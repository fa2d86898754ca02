// What floats in a creature: its nucleus, its bubbles and its marking.
// Lengths are in radii of the sprite, and `r` is the pixel's distance from its centre.

in vec2 v_point;
flat in float v_radius;
flat in float v_kind;
flat in vec3 v_colour;
flat in float v_opacity;
flat in vec2 v_heading;
out vec4 frag;

const float SPIKE_COUNT = 9.0;
const float FULL_TURN = 6.28319;

// Return how much of the pixel is covered, this many radii inside an edge.
float within(float inside) {
    return coverage(inside * v_radius);
}

// Return how much of the pixel is on a fine line round the sprite.
float outline(float r) {
    return coverage(0.012 + 0.25 / u_zoom - abs(r - 1.0) * v_radius);
}

vec4 bubble(float r, vec3 rim_colour) {
    float disc = within(1.0 - r);
    vec3 hollow_colour = mix(0.2 * v_colour * v_colour, vec3(1.0), u_paint);
    float glint = within(0.14 - length(v_point - 0.55 * TO_LIGHT));
    float rim = outline(r) * (0.4 + 0.3 * dot(v_point, TO_LIGHT));

    vec4 pixel = painted(vec4(0.0), hollow_colour, 0.5 * disc);
    pixel = painted(pixel, v_colour, 0.5 * disc * squared(r * r));
    return painted(pixel, rim_colour, max(0.8 * glint, rim));
}

// A lamp in a glass shell. The lamp leans the way that the creature is going.
vec4 nucleus(float r, vec3 rim_colour) {
    float halo = min(2.4 * squared(saturated(1.0 - 0.5 * r)), 1.0) * (1.0 - 0.7 * u_paint);
#ifdef LEAN
    halo = 0.0;
#endif
    float shell = within(1.0 - r);
    vec3 deep_colour = v_colour * mix(0.3 * v_colour * v_colour, vec3(0.6), u_paint);
    vec3 shell_colour = mix(deep_colour, v_colour, 0.55 * squared(r * r));
    float from_lamp = length(v_point - 0.36 * v_heading);
    float lamplight = min(1.6 * squared(saturated(1.35 - 1.15 * from_lamp)), 1.0);
    vec3 lamp_colour = mix(vec3(1.0), v_colour, saturated(2.2 * from_lamp * from_lamp));

    vec4 pixel = vec4(v_colour, 0.5 + 0.5 * u_paint) * halo;
    pixel = painted(pixel, shell_colour, 0.92 * shell);
    pixel = painted(pixel, v_colour, shell * lamplight);
    pixel = painted(pixel, rim_colour, 0.9 * outline(r));
    return painted(pixel, lamp_colour, within(0.44 - from_lamp));
}

// Return how much of the pixel is on a diagonal cross.
float cross_mark(float r) {
    vec2 from_diagonals = 0.707 * abs(vec2(v_point.x + v_point.y, v_point.x - v_point.y));
    float inside_stroke = 0.16 - min(from_diagonals.x, from_diagonals.y);
    return within(min(inside_stroke, 1.0 - r));
}

// Return how much of the pixel is on a ring of spikes, which is turned to the heading.
float spikes(float r) {
    vec2 sideways = vec2(-v_heading.y, v_heading.x);
    float angle = atan(dot(v_point, sideways), dot(v_point, v_heading));
    float from_spine = abs(fract(angle * SPIKE_COUNT / FULL_TURN) - 0.5) * r * 0.7;
    float half_width = 0.17 * (1.95 - r);
    return within(min(half_width - from_spine, r - 0.85));
}

void main() {
    int kind = int(v_kind);
    float r = length(v_point);
    vec3 rim_colour = mix(v_colour, u_ink, 0.55);
    if (kind == NUCLEUS) frag = nucleus(r, rim_colour);
    else if (kind == BUBBLE) frag = bubble(r, rim_colour);
    else if (kind == CROSS) frag = vec4(v_colour, 1.0) * cross_mark(r);
    else if (kind == SPIKES) frag = vec4(mix(v_colour, rim_colour, r - 1.0), 1.0) * spikes(r);
    else frag = vec4(v_colour, 1.0) * within(1.0 - r);
    frag *= v_opacity;
}
