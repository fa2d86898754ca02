// A speck of dust.

in vec2 v_point;
flat in float v_radius;
flat in vec3 v_colour;
flat in float v_opacity;
out vec4 frag;

void main() {
    float inside = (1.0 - length(v_point)) * v_radius;
    frag = vec4(v_colour, 1.0) * (v_opacity * coverage(0.6 * inside));
}
