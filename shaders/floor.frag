// What lies on a lagoon's floor. Lengths are in radii of the sprite.

in vec2 v_point;
flat in float v_radius;
flat in float v_kind;
flat in vec3 v_colour;
flat in float v_opacity;
flat in vec2 v_heading;
out vec4 frag;

const float RIPPLE_COUNT = 3.0;

// A bright well, from which rings spread and fade. Its phase is in `v_heading.x`.
vec4 spring(float r) {
    float from_ripple = abs(fract(r * RIPPLE_COUNT - v_heading.x + 0.5) - 0.5) / RIPPLE_COUNT;
    float ripple = coverage(0.07 - from_ripple * v_radius) * saturated(1.0 - r);
    float glow = squared(saturated(1.0 - r));
    float well = squared(saturated(1.0 - 4.0 * r));
    vec4 pixel = vec4(v_colour, 0.4 + 0.6 * u_paint) * min(0.55 * glow + 0.9 * ripple, 1.0);
    return painted(pixel, mix(v_colour, u_ink, 0.7), min(1.6 * well, 1.0));
}

// A dim seed, in a shell of two walls.
vec4 cyst(float r) {
    float walls = min(abs(r - 0.92), abs(r - 0.68));
    vec3 hollow_colour = mix(0.12 * v_colour, vec3(1.0), u_paint);
    vec4 pixel = painted(vec4(0.0), hollow_colour, 0.8 * coverage((0.92 - r) * v_radius));
    pixel = painted(pixel, mix(v_colour, u_ink, 0.3), 0.7 * coverage((0.045 - walls) * v_radius));
    return painted(pixel, v_colour, 0.85 * coverage((0.36 - r) * v_radius));
}

void main() {
    float r = length(v_point);
    frag = (int(v_kind) == SPRING ? spring(r) : cyst(r)) * v_opacity;
}
