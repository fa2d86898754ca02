// One instance is one tile, and one draw is one shape of tile.

// The shape's mesh.
in vec2 in_corner;      // From the centroid.
in float in_brightness; // How much light this corner catches.
#ifdef CHARTED
in vec2 in_chart_place;
out vec2 v_chart_place;
#else
in vec4 in_depths_a;    // The corner's distance inside each of the shape's edges. The first two
in vec3 in_depths_b;    // edges are those of the notch, or else they are one edge twice.
out vec4 v_depths_a;
out vec3 v_depths_b;
#endif

// The fields of `TILE`, in `game/look/picture.py`.
in vec2 in_centre;
in float in_gap;
in float in_solidity;
in vec3 in_colour;
in float in_opacity;
in vec3 in_shadow;
in float in_hatching;

out vec3 v_face;        // The colour, shaded from corner to corner.
out vec4 v_flat_colour; // For flat tiles: the finished colour.
flat out vec3 v_colour;
flat out float v_opacity;
flat out float v_gap;
flat out float v_solidity;
flat out float v_hatching;

const float SNAPS_TO_A_TILE = 256.0;

// Pass on what `edges.glsl` needs, and return the corner's place.
vec2 placed_corner() {
#ifdef CHARTED
    v_chart_place = in_chart_place;
    return in_centre + in_corner;
#else
    v_depths_a = in_depths_a;
    v_depths_b = in_depths_b;
#ifdef FLAT_TILES
    // As much as can be is done here, rather than for each pixel: depths become coverage.
    v_depths_a = (v_depths_a - in_gap) * u_zoom + 0.5;
    v_depths_b = (v_depths_b - in_gap) * u_zoom + 0.5;
#endif
    // Snapping makes neighbours agree on their shared corners, or pinholes open between them.
    return floor((in_centre + in_corner) * SNAPS_TO_A_TILE + 0.37) / SNAPS_TO_A_TILE;
#endif
}

void main() {
    v_face = mix(in_shadow, in_colour, in_brightness);
    v_colour = in_colour;
    v_opacity = in_opacity;
    v_gap = in_gap;
    v_solidity = in_solidity;
    v_hatching = in_hatching;
#ifdef FLAT_TILES
    vec3 face = v_face + 0.02 * in_solidity;
    v_flat_colour = vec4(face, 1.0) * in_opacity * mix(0.85, 1.0, in_solidity);
#endif
    gl_Position = on_screen(placed_corner());
}
