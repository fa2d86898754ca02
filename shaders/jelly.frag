// A creature's body: clear in the middle, and bright where the eye grazes its skin.

in vec2 v_point;
in vec4 v_local;
flat in vec4 v_field;
flat in vec4 v_slope_x;
flat in vec4 v_slope_y;
flat in vec4 v_body;
flat in vec4 v_core;
flat in vec2 v_build;
out vec4 frag;

// Hermite interpolation, so that the membrane runs from patch to patch without a kink.
float field_here() {
    vec2 t = v_point, far = t * t * (3.0 - 2.0 * t);
    vec2 leaving = t * (1.0 - t) * (1.0 - t), arriving = t * t * (t - 1.0);
    vec2 rows = mix(v_field.xz, v_field.yw, far.x) + v_slope_x.xz * leaving.x + v_slope_x.yw * arriving.x;
    vec2 slopes = mix(v_slope_y.xz, v_slope_y.yw, far.x);
    return mix(rows.x, rows.y, far.y) + slopes.x * leaving.y + slopes.y * arriving.y;
}

float stripes(float along, float width) { return coverage((abs(fract(along) - 0.5) - width) * 0.6); }

void main() {
    float haze = v_local.x, facing = v_local.y, plump = v_body.a, caught = v_core.a;
    vec2 away = v_local.zw;
    float field = field_here();
    float inside = field / (length(vec2(dFdx(field), dFdy(field))) * u_zoom + 0.02);
    float within = coverage(inside);

    float heart = 1.0 / (1.0 + 3.5 * dot(away, away) * squared(v_build.x));
    float skin = max(1.0 - haze, 0.0) * plump;
    float glow = 0.3 - 0.2 * plump + skin * (0.8 + 0.55 * facing) + 0.42 * heart * heart;
    glow *= 1.0 - 0.75 * v_build.y * stripes(0.62 * away.x + 0.5, 0.27);
    float sheen = squared(saturated(1.0 - max(2.4 * field, -6.5 * field)));
    float membrane = coverage(0.03 + 0.3 / u_zoom + 0.02 * facing - abs(inside));

    // Once swallowed it is drained and hatched, and its membrane breaks into dashes.
    float hatch = stripes(1.2 * (away.x + away.y), 0.27);
    glow = mix(glow, 0.16 + 0.4 * hatch, caught);
    membrane *= 1.0 - hatch * caught;
    vec3 pale = mix(v_body.rgb, mix(u_ink, vec3(0.6, 0.7, 0.8), 0.4), 0.85);
    vec3 body = mix(v_body.rgb, pale, caught);
    vec3 tint = mix(body, v_core.rgb, smoothstep(0.12, 0.7, heart) * (1.0 - caught));

    // Thin light takes a deeper colour, so that dim yellow is amber and not olive.
    float amount = min(glow * within + 0.3 * sheen * (1.0 - 0.7 * caught), 1.0);
    tint *= mix(tint * (0.15 + 0.85 * tint), vec3(1.0), max(amount, u_paint));
    frag = vec4(tint * amount, mix(0.65 * amount + 0.3 * within, amount, u_paint));
    frag = painted(frag, mix(body, u_ink, 0.42 + 0.45 * facing), 0.95 * membrane);
}
