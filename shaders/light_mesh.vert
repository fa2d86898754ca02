// The light of the living, for a software renderer: one instance is a square between four samples.

uniform vec2 u_first_sample; // Where it lies.
uniform float u_spacing;     // From one sample to the next.

in vec2 in_corner;

in uint in_column;
in uint in_row;
in vec4 in_top_left;
in vec4 in_top_right;
in vec4 in_bottom_left;
in vec4 in_bottom_right;

out vec3 v_light;

void main() {
    vec4 top = mix(in_top_left, in_top_right, in_corner.x);
    vec4 bottom = mix(in_bottom_left, in_bottom_right, in_corner.x);
    v_light = mix(top, bottom, in_corner.y).rgb;
    vec2 samples_away = vec2(in_column, in_row) + in_corner;
    gl_Position = on_screen(u_first_sample + samples_away * u_spacing);
}
