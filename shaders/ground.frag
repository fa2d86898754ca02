// The ground: a dithered vignette, the faint pattern of the tiles, and the light of the living.

uniform vec3 u_corner_colour;
uniform vec3 u_between_colour;
uniform vec3 u_middle_colour;

uniform sampler2D u_pattern;
uniform vec4 u_pattern_place; // Texture position = v_screen * xy + zw.
uniform vec3 u_pattern_colour;
uniform float u_pattern_opacity;
uniform vec2 u_past_a_gap;    // How far to go in the texture, to be sure of leaving one.

uniform sampler2D u_light;
uniform vec4 u_light_place;

in vec2 v_screen;
out vec4 frag;

const vec2 BRIGHTEST_PLACE = vec2(0.47, 0.42);
const vec2 DITHER_STEPS = vec2(0.7548777, 0.5698403); // Of the R2 sequence, which spreads evenly.

// Of three ways that are a third of a circle apart, one leads out of any straight gap.
const vec2 WAYS_OUT[3] = vec2[](vec2(1.0, 0.0), vec2(-0.5, 0.866), vec2(-0.5, -0.866));

// Return 1 in the gaps between the pattern's tiles, and 0 on a tile or far from any.
float grid_line() {
    vec2 place = v_screen * u_pattern_place.xy + u_pattern_place.zw;
    float here = texture(u_pattern, place).r;
    float beside = 0.0;
    for (int way = 0; way < 3; way++) {
        beside = max(beside, texture(u_pattern, place + u_past_a_gap * WAYS_OUT[way]).r);
    }
    return saturated(1.0 - 1.8 * here) * saturated(4.0 * beside);
}

void main() {
    vec2 away = v_screen - BRIGHTEST_PLACE;
    float nearness = squared(saturated(1.0 - 1.9 * dot(away, away)));
    vec3 outer = mix(u_corner_colour, u_between_colour, nearness);
    vec3 inner = mix(u_between_colour, u_middle_colour, nearness);
    vec3 colour = mix(outer, inner, nearness);
#if defined(GRID)
    colour = mix(colour, u_pattern_colour, u_pattern_opacity * grid_line());
#elif defined(PATTERN)
    float tile = texture(u_pattern, v_screen * u_pattern_place.xy + u_pattern_place.zw).r;
    colour = mix(colour, u_pattern_colour, u_pattern_opacity * tile * (0.35 + 0.65 * nearness));
#endif
#ifdef LIGHT
    colour += texture(u_light, v_screen * u_light_place.xy + u_light_place.zw).rgb;
#endif
    float dither = fract(dot(gl_FragCoord.xy, DITHER_STEPS)) - 0.5;
    frag = vec4(colour + dither / 255.0, 1.0);
}
