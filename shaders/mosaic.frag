// Live tiles are bevelled enamel. Afterglow is glass with a brighter rim.
#include "rounded.glsl"

in vec3 v_face;
flat in vec4 v_colour;
flat in vec3 v_style;
out vec4 frag;

const float BEVEL = 0.13;

void main() {
    float gap = v_style.x, solid = v_style.y, lit;
    float inside = rounded_depth(gap + BEVEL, lit) - gap;
    float rim = squared(1.0 - inside / BEVEL);
    float opacity = v_colour.a * mix(0.75 + 0.45 * rim, 1.0, solid);
    frag = vec4(v_face + rim * solid * (0.05 + 2.0 * lit), 1.0) * (opacity * coverage(inside));
}
