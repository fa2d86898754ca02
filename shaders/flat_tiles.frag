// The mosaic for a software renderer: tiles keep their colour and smooth edges, but lose the bevel.
#include "edges.glsl"

in vec4 v_flat_colour;
flat in float v_gap;
out vec4 frag;

void main() {
#ifdef CHARTED
    float covered = coverage(sharp_depth() - v_gap);
#else
    float covered = saturated(sharp_depth()); // `tile.vert` has turned the depths into coverage.
#endif
    frag = v_flat_colour * covered;
}
