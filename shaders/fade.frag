// An earlier frame, fading away.

uniform sampler2D u_frame;
uniform float u_opacity;

in vec2 v_screen;
out vec4 frag;

void main() { frag = vec4(texture(u_frame, vec2(v_screen.x, 1.0 - v_screen.y)).rgb, 1.0) * u_opacity; }
