// The exact tile in flat colour, with a hairline round it. Captives are hatched.

in vec4 v_depths_a;
in vec3 v_depths_b;
flat in vec4 v_colour;
flat in vec3 v_style;
out vec4 frag;

void main() {
    vec3 depths = min(vec3(max(v_depths_a.x, v_depths_a.y), v_depths_a.zw), v_depths_b);
    float edge = 1.0 - saturated(min(depths.x, min(depths.y, depths.z)) * u_zoom);
    float stripe = step(0.5, fract((gl_FragCoord.x - gl_FragCoord.y) / 8.0)) * v_style.z;
    float opacity = v_colour.a * (1.0 - 0.5 * edge * saturated(u_zoom / 8.0 - 0.5)) * (1.0 - 0.8 * stripe);
    frag = vec4(v_colour.rgb, 1.0) * opacity;
}
