// A creature's body, for a software renderer: only its membrane and stripes are sharp.

noperspective in vec3 v_place;
noperspective in vec4 v_flesh;
noperspective in vec4 v_skin;
flat in vec4 v_top;
flat in vec4 v_bottom;
flat in vec4 v_bends;
flat in float v_stripes;
out vec4 frag;

void main() {
    float x = v_place.x;
    float y = v_place.y;
    float top = v_top.x + x * (v_top.y + x * (v_top.z + x * v_top.w));
    float bottom = v_bottom.x + x * (v_bottom.y + x * (v_bottom.z + x * v_bottom.w));
    vec2 bends = mix(v_bends.xz, v_bends.yw, x);
    float field = mix(top, bottom, y) + y * (1.0 - y) * mix(bends.x, -bends.y, y);

    float inside = field * v_skin.a; // In pixels.
    float stripe = saturated(8.0 * abs(fract(v_place.z) - 0.5) - 1.7);
    vec4 body = vec4(v_flesh.rgb * (1.0 - v_stripes * stripe), v_flesh.a);
    float membrane = saturated(1.5 + 0.06 * u_zoom - inside);
    frag = painted(body, v_skin.rgb, 0.95 * membrane) * saturated(inside + 0.8);
}
