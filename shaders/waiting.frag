// An amoeba to watch while the engine loads. It needs nothing but the time.

uniform float u_seconds;
uniform vec3 u_body;
uniform vec3 u_ground;

in vec2 v_screen;
out vec4 frag;

// Return how far the membrane is from the middle, at an angle. Three waves run round it.
float membrane_radius(float angle) {
    float radius = 0.52;
    radius += 0.055 * sin(3.0 * angle + 1.3 * u_seconds);
    radius += 0.04 * sin(2.0 * angle - 0.9 * u_seconds);
    radius += 0.025 * sin(5.0 * angle + 2.1 * u_seconds);
    return radius;
}

void main() {
    vec2 point = 2.0 * v_screen - 1.0;
    float inside = membrane_radius(atan(point.y, point.x)) - length(point);
    vec2 nucleus = 0.07 * vec2(cos(0.7 * u_seconds), sin(u_seconds));
    float from_nucleus = length(point - nucleus);

    float flesh = 0.16 + 0.5 * exp(-9.0 * inside) + 0.5 * exp(-7.0 * from_nucleus);
    float halo = 0.3 * exp(-14.0 * abs(inside)) * saturated(4.0 * (1.0 - length(point)));
    float glow = coverage(inside) * flesh + halo;
    vec3 colour = mix(u_ground, u_body, min(glow, 1.0));

    float membrane = coverage(0.008 - abs(inside));
    float shell = coverage(0.004 - abs(from_nucleus - 0.12));
    float lamp = coverage(0.06 - from_nucleus);
    vec3 bright_colour = mix(u_body, u_ink, 0.6);
    frag = vec4(mix(colour, bright_colour, max(max(membrane, shell), lamp)), 1.0);
}
