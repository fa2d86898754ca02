// Dear ImGui's triangles, in pixels.

in vec2 in_place;
in vec2 in_texel;
in vec4 in_colour;

out vec2 v_texel;
out vec4 v_colour;

void main() {
    v_texel = in_texel;
    v_colour = in_colour;
    gl_Position = on_screen(in_place);
}
