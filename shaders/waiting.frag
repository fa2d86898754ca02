// An amoeba to watch while the engine loads. It needs nothing but the time.

uniform float u_seconds;
uniform vec3 u_body;
uniform vec3 u_ground;

in vec2 v_screen;
out vec4 frag;

void main() {
    vec2 point = 2.0 * v_screen - 1.0;
    float angle = atan(point.y, point.x), t = u_seconds;
    float skin = 0.52 + 0.055 * sin(3.0 * angle + 1.3 * t) + 0.04 * sin(2.0 * angle - 0.9 * t)
        + 0.025 * sin(5.0 * angle + 2.1 * t);
    float inside = skin - length(point);
    float heart = length(point - 0.07 * vec2(cos(0.7 * t), sin(t)));
    float glow = coverage(inside) * (0.16 + 0.5 * exp(-9.0 * inside) + 0.5 * exp(-7.0 * heart));
    glow += 0.3 * exp(-14.0 * abs(inside)) * saturated(4.0 * (1.0 - length(point)));
    float bright = max(coverage(0.008 - abs(inside)), coverage(0.004 - abs(heart - 0.12)));
    vec3 colour = mix(u_ground, u_body, min(glow, 1.0));
    frag = vec4(mix(colour, mix(u_body, u_ink, 0.6), max(bright, coverage(0.06 - heart))), 1.0);
}
