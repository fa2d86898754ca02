// The light of the living, for a software renderer: one instance is a square between four samples.

uniform vec3 u_samples; // xy: where the first lies; z: their spacing.

in vec2 in_corner;
in uvec2 in_place;
in vec4 in_top_left;
in vec4 in_top_right;
in vec4 in_bottom_left;
in vec4 in_bottom_right;

out vec3 v_light;

void main() {
    vec4 top = mix(in_top_left, in_top_right, in_corner.x);
    v_light = mix(top, mix(in_bottom_left, in_bottom_right, in_corner.x), in_corner.y).rgb;
    gl_Position = on_screen(u_samples.xy + (vec2(in_place) + in_corner) * u_samples.z);
}
