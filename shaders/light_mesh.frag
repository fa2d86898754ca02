// Light adds to what is there.

in vec3 v_light;
out vec4 frag;

void main() {
    frag = vec4(v_light, 0.0);
}
