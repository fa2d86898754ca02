// The ground as it was drawn for a view at rest, seen from a view that has moved.

uniform sampler2D u_kept;
uniform vec4 u_kept_place; // Place on the resting screen = v_screen * xy + zw.

in vec2 v_screen;
out vec4 frag;

void main() {
    vec2 place = v_screen * u_kept_place.xy + u_kept_place.zw;
    frag = vec4(texture(u_kept, vec2(place.x, 1.0 - place.y)).rgb, 1.0); // Stored from the bottom.
}
