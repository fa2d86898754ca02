// A creature's true tiles, as soft cells afloat in its jelly.
#include "rounded.glsl"

flat in vec4 v_colour;
flat in vec3 v_style;
out vec4 frag;

void main() {
    float lit;
    float inside = rounded_depth(v_style.x + 0.21, lit) - v_style.x;
    float amount = coverage(inside) * (1.4 - 4.4 * inside) * v_colour.a;
    frag = vec4(v_colour.rgb, mix(0.45, 1.0, u_paint)) * amount;
}
