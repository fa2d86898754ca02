// The mosaic for a software renderer: tiles keep their colour and smooth edges, but lose the bevel.
#include "edges.glsl"

in vec4 v_flat_colour;
out vec4 frag;

void main() {
    float covered = saturated(sharp_depth()); // `tile.vert` has turned the depths into coverage.
    frag = v_flat_colour * covered;
}
