// One instance is one tile, and one draw is one shape of tile.

in vec2 in_corner;     // From the centroid.
in vec4 in_depths_a;   // The corner's distance inside each of the shape's edges. The first two
in vec3 in_depths_b;   // edges are those of the notch, or else they are one edge twice.
in float in_lit;       // How much light this corner catches.

in vec4 in_place;      // xy: centre; z: gap between tile and edge; w: solidity.
in vec4 in_colour;     // a: opacity.
in vec4 in_shadow;     // The colour of the dark side. a: hatching.

out vec4 v_depths_a;
out vec3 v_depths_b;
out vec3 v_face;
out vec4 v_lean;
flat out vec4 v_colour;
flat out vec3 v_style; // Gap, solidity, hatching.

void main() {
    v_depths_a = in_depths_a;
    v_depths_b = in_depths_b;
    v_face = mix(in_shadow.rgb, in_colour.rgb, in_lit);
    v_colour = in_colour;
    v_style = vec3(in_place.zw, in_shadow.a);
#ifdef LEAN // As much as can be is done here: depths become coverage.
    v_depths_a = (v_depths_a - in_place.z) * u_zoom + 0.5;
    v_depths_b = (v_depths_b - in_place.z) * u_zoom + 0.5;
    v_lean = vec4(v_face + 0.02 * in_place.w, 1.0) * in_colour.a * mix(0.85, 1.0, in_place.w);
#endif
    // Snapping makes neighbours agree on their shared corners, or pinholes open between them.
    gl_Position = on_screen(floor((in_place.xy + in_corner) * 256.0 + 0.37) / 256.0);
}
