// The exact tile in flat colour, with a hairline round it. Captives are hatched.
#include "edges.glsl"

flat in vec3 v_colour;
flat in float v_opacity;
flat in float v_hatching;
out vec4 frag;

const float HATCHING_PIXELS = 8.0; // From one stripe to the next.

void main() {
    float hairline = 1.0 - saturated(sharp_depth() * u_zoom);
    float hairline_strength = saturated(u_zoom / 8.0 - 0.5); // Small tiles have no room for one.
    float diagonal = (gl_FragCoord.x - gl_FragCoord.y) / HATCHING_PIXELS;
    float stripe = step(0.5, fract(diagonal)) * v_hatching;
    float opacity = v_opacity * (1.0 - 0.5 * hairline * hairline_strength) * (1.0 - 0.8 * stripe);
#ifdef CHARTED
    opacity *= step(0.0, sharp_depth()); // Its mesh is larger than the tile.
#endif
    frag = vec4(v_colour, 1.0) * opacity;
}
