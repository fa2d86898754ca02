// The ground: a dithered vignette, the faint pattern of the tiles, and the light of the living.

uniform vec3 u_corner;
uniform vec3 u_between;
uniform vec3 u_middle;
uniform vec4 u_grid_colour; // a: opacity.
uniform vec4 u_grid_place;  // Texture position = v_screen * xy + zw.
uniform vec4 u_light_place;
uniform sampler2D u_grid;
uniform sampler2D u_light;

in vec2 v_screen;
out vec4 frag;

void main() {
    vec2 away = v_screen - vec2(0.47, 0.42);
    float near = saturated(1.0 - 1.9 * dot(away, away));
    near *= near;
    vec3 colour = mix(mix(u_corner, u_between, near), mix(u_between, u_middle, near), near);
#ifdef GRID
    float tile = texture(u_grid, v_screen * u_grid_place.xy + u_grid_place.zw).r;
    colour = mix(colour, u_grid_colour.rgb, u_grid_colour.a * tile * (0.35 + 0.65 * near));
#endif
#ifdef LIGHT
    colour += texture(u_light, v_screen * u_light_place.xy + u_light_place.zw).rgb;
#endif
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    frag = vec4(colour + dither / 255.0, 1.0);
}
