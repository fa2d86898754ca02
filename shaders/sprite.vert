// One instance is a square that holds something round.

in vec2 in_corner;

// The fields of `SPRITE`, in `game/look/picture.py`.
in vec2 in_centre;
in float in_radius;
in float in_kind;
in vec3 in_colour;
in float in_opacity;
in vec2 in_heading;

out vec2 v_point; // From the centre, in radii.
flat out float v_radius;
flat out float v_kind;
flat out vec3 v_colour;
flat out float v_opacity;
flat out vec2 v_heading;

const float MARGIN_PIXELS = 1.5; // For a smooth edge.

void main() {
    int kind = int(in_kind);
    float reach = 1.0 + MARGIN_PIXELS / (in_radius * u_zoom);
#ifndef LEAN
    if (kind == NUCLEUS) reach = 2.0; // For the halo.
#endif
    if (kind == SPIKES) reach = 2.0;
    v_point = (2.0 * in_corner - 1.0) * reach;
    vec2 from_centre = v_point;
#ifdef THORNS
    // Its square is narrowed to fit it, and turned so that x runs along it.
    v_point.y *= min((THORN_HALF_WIDTH + MARGIN_PIXELS / u_zoom) / in_radius, 1.0);
    from_centre = v_point.x * in_heading + v_point.y * vec2(-in_heading.y, in_heading.x);
#endif
    v_radius = in_radius;
    v_kind = in_kind;
    v_colour = in_colour;
    v_opacity = in_opacity;
    v_heading = in_heading;
    gl_Position = on_screen(in_centre + from_centre * in_radius);
}
