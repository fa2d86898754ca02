// An earlier frame, which drifts nearer as it fades.

uniform sampler2D u_frame;
uniform float u_opacity;

in vec2 v_screen;
out vec4 frag;

void main() {
    vec2 place = 0.5 + (v_screen - 0.5) * vec2(1.0, -1.0) * (0.97 + 0.03 * u_opacity);
    frag = vec4(texture(u_frame, place).rgb, 1.0) * u_opacity;
}
