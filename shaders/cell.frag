// A creature's true tiles, as soft cells afloat in its jelly.
#include "edges.glsl"

flat in vec3 v_colour;
flat in float v_opacity;
flat in float v_gap;
out vec4 frag;

const float CORNER_RADIUS = 0.21;

void main() {
    float facing;
    float inside = rounded_depth(v_gap + CORNER_RADIUS, facing) - v_gap;
    float rim = 1.4 - 4.4 * inside;
    float amount = coverage(inside) * rim * v_opacity;
    frag = vec4(v_colour, mix(0.45, 1.0, u_paint)) * amount;
}
