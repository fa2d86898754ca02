// Dear ImGui's glyphs and lines are white, so only their coverage is kept.

uniform sampler2D u_atlas;

in vec2 v_texel;
in vec4 v_colour;
out vec4 frag;

void main() {
    frag = vec4(v_colour.rgb, 1.0) * v_colour.a;
#ifdef TEXTURED
    frag *= texture(u_atlas, v_texel).r;
#endif
}
