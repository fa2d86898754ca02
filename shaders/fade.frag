// An earlier frame, which drifts nearer as it fades.

uniform sampler2D u_frame;
uniform float u_opacity;

in vec2 v_screen;
out vec4 frag;

void main() {
    vec2 from_middle = (v_screen - 0.5) * vec2(1.0, -1.0); // The frame is stored from the bottom.
    float share_shown = 0.97 + 0.03 * u_opacity;
    frag = vec4(texture(u_frame, 0.5 + from_middle * share_shown).rgb, 1.0) * u_opacity;
}
