// One spike, which points along the heading, and is palest at its tip. Lengths are in its radii.

in vec2 v_point;
flat in float v_radius;
flat in vec3 v_colour;
flat in float v_opacity;
out vec4 frag;

void main() {
    float to_tip = 0.5 - 0.5 * v_point.x;
    float half_width = to_tip * (0.4 + 0.6 * to_tip) * min(THORN_HALF_WIDTH / v_radius, 0.7);
    float inside = min(half_width - abs(v_point.y), 1.0 - abs(v_point.x));
    float past_root = min(0.2 + 4.0 * (v_point.x + 1.0), 1.0);
    vec3 colour = mix(v_colour, u_ink, 0.55 * (1.0 - to_tip));
    frag = vec4(colour, 1.0) * (coverage(inside * v_radius) * past_root * v_opacity);
}
