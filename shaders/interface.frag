// Dear ImGui's glyphs and lines are white, so their atlas has one channel, read as all four.

uniform sampler2D u_texture;

in vec2 v_texel;
in vec4 v_colour;
out vec4 frag;

void main() {
    // Discarding keeps Mesa 22's software renderer off a fast path that blackens large fills.
    if (v_colour.a == 0.0) discard;
    frag = vec4(v_colour.rgb, 1.0) * v_colour.a;
#ifdef TEXTURED
    frag *= texture(u_texture, v_texel);
#endif
}
