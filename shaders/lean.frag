// The mosaic for a software renderer: tiles keep their colour and smooth edges, but not their bevel.

in vec4 v_depths_a;
in vec3 v_depths_b;
in vec4 v_lean;
out vec4 frag;

void main() {
    vec3 depths = min(vec3(max(v_depths_a.x, v_depths_a.y), v_depths_a.zw), v_depths_b);
    frag = v_lean * saturated(min(depths.x, min(depths.y, depths.z)));
}
