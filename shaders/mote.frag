// A speck of dust.

in vec2 v_point;
flat in vec4 v_colour;
flat in vec4 v_shape;
out vec4 frag;

void main() {
    float inside = (1.0 - length(v_point)) * v_shape.z;
    frag = vec4(v_colour.rgb, 1.0) * (v_colour.a * coverage(0.6 * inside));
}
