// The colours of a creature's body, which is clear in the middle and bright at its skin.

// Return a number from 1 at the nucleus toward 0 far from it.
float core_glow(vec2 from_nucleus, float inverse_girth) {
    return 1.0 / (1.0 + 3.5 * dot(from_nucleus, from_nucleus) * squared(inverse_girth));
}

// Return how brightly a free body glows: at its skin, and round its nucleus.
float free_glow(float core, float haze, float facing, float plumpness) {
    float skin = max(1.0 - haze, 0.0) * plumpness;
    return 0.3 - 0.2 * plumpness + skin * (0.8 + 0.55 * facing) + 0.42 * core * core;
}

// Return a body's colour, which turns grey once it is caught.
vec3 drained(vec3 colour, float caught) {
    vec3 grey = mix(u_ink, vec3(0.6, 0.7, 0.8), 0.4);
    return mix(colour, grey, 0.85 * caught);
}

// Return a pixel with this amount of light in it, of which the body covers so much.
vec4 flesh(vec3 tint, float amount, float covered) {
    // Thin light takes a deeper colour, so that dim yellow is amber and not olive.
    tint *= mix(tint * (0.15 + 0.85 * tint), vec3(1.0), max(amount, u_paint));
    return vec4(tint * amount, mix(0.65 * amount + 0.3 * covered, amount, u_paint));
}

vec3 membrane_colour(vec3 body, float facing) {
    return mix(body, u_ink, 0.42 + 0.45 * facing);
}
