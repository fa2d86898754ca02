// Live tiles are bevelled enamel. Afterglow is glass with a brighter rim.
#include "edges.glsl"

in vec3 v_face;
flat in float v_opacity;
flat in float v_gap;
flat in float v_solidity;
out vec4 frag;

const float BEVEL_WIDTH = 0.13;

void main() {
    float facing;
    float inside = rounded_depth(v_gap + BEVEL_WIDTH, facing) - v_gap;
    float rim = squared(1.0 - inside / BEVEL_WIDTH);
    float bevel_light = rim * v_solidity * (0.05 + 2.0 * facing);
    float glass_opacity = 0.75 + 0.45 * rim;
    float opacity = v_opacity * mix(glass_opacity, 1.0, v_solidity);
    frag = vec4(v_face + bevel_light, 1.0) * (opacity * coverage(inside));
}
