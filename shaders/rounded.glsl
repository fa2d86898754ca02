// The inside of a tile whose corners are rounded.

uniform vec3 u_facing_a; // How squarely each edge faces the light.
uniform vec3 u_facing_b;

in vec4 v_depths_a;
in vec3 v_depths_b;

// The distance inside, up to `radius`. `lit` is positive along edges that face the light.
float rounded_depth(float radius, out float lit) {
    vec3 first = max(radius - vec3(max(v_depths_a.x, v_depths_a.y), v_depths_a.zw), 0.0);
    vec3 second = max(radius - v_depths_b, 0.0);
    lit = dot(first, u_facing_a) + dot(second, u_facing_b);
    return radius - sqrt(dot(first, first) + dot(second, second));
}
