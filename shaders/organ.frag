// What floats in a creature: its nucleus, its bubbles and its marking.

in vec2 v_point;
flat in vec4 v_colour;
flat in vec4 v_shape;
out vec4 frag;

// Coverage at this many radii inside an edge.
float within(float inside) { return coverage(inside * v_shape.z); }

float ring(float r) { return coverage(0.012 + 0.25 / u_zoom - abs(r - 1.0) * v_shape.z); }

vec4 bubble(float r, vec3 colour, vec3 rim) {
    vec4 pixel = painted(vec4(0.0), mix(0.2 * colour * colour, vec3(1.0), u_paint), 0.5 * within(1.0 - r));
    pixel = painted(pixel, colour, 0.5 * within(1.0 - r) * squared(r * r));
    float glint = within(0.14 - length(v_point - 0.55 * TO_LIGHT));
    return painted(pixel, rim, max(0.8 * glint, ring(r) * (0.4 + 0.3 * dot(v_point, TO_LIGHT))));
}

// A lantern in a glass shell, which leans the way that the creature is going.
vec4 nucleus(float r, vec3 colour, vec3 rim) {
    float shell = within(1.0 - r), gaze = length(v_point - 0.36 * v_shape.xy);
    vec3 deep = colour * mix(0.3 * colour * colour, vec3(0.6), u_paint);
    float halo = min(2.4 * squared(saturated(1.0 - 0.5 * r)), 1.0) * (1.0 - 0.7 * u_paint);
    vec4 pixel = vec4(colour, 0.5 + 0.5 * u_paint) * halo;
    pixel = painted(pixel, mix(deep, colour, 0.55 * squared(r * r)), 0.92 * shell);
    pixel = painted(pixel, colour, shell * min(1.6 * squared(saturated(1.35 - 1.15 * gaze)), 1.0));
    pixel = painted(pixel, rim, 0.9 * ring(r));
    return painted(pixel, mix(vec3(1.0), colour, saturated(2.2 * gaze * gaze)), within(0.44 - gaze));
}

float cross_mark(float r) {
    vec2 turned = 0.707 * abs(vec2(v_point.x + v_point.y, v_point.x - v_point.y));
    return within(min(0.16 - min(turned.x, turned.y), 1.0 - r));
}

float spikes(float r) {
    float angle = atan(dot(v_point, vec2(-v_shape.y, v_shape.x)), dot(v_point, v_shape.xy));
    float aside = abs(fract(angle * 9.0 / 6.28319) - 0.5) * r * 0.7;
    return within(min(0.17 * (1.95 - r) - aside, r - 0.85));
}

void main() {
    int kind = int(v_shape.w);
    float r = length(v_point);
    vec3 colour = v_colour.rgb, rim = mix(colour, u_ink, 0.55);
    if (kind == NUCLEUS) frag = nucleus(r, colour, rim);
    else if (kind == BUBBLE) frag = bubble(r, colour, rim);
    else if (kind == CROSS) frag = vec4(colour, 1.0) * cross_mark(r);
    else if (kind == SPIKES) frag = vec4(mix(colour, rim, r - 1.0), 1.0) * spikes(r);
    else frag = vec4(colour, 1.0) * within(1.0 - r);
    frag *= v_colour.a;
}
