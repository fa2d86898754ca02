// How far a pixel lies inside its tile. `game/render/tile_meshes.py` explains the two ways.
//
// `sharp_depth` returns the depth inside the nearest edge.
// `rounded_depth` returns it up to `radius`, and rounds a simple shape's corners to that radius.
// Its `facing` is positive along edges that face the light.

#ifdef CHARTED

uniform sampler2D u_chart; // The depth, and how squarely the nearest edge faces the light.

in vec2 v_chart_place;

float sharp_depth() {
    return texture(u_chart, v_chart_place).r;
}

float rounded_depth(float radius, out float facing) {
    vec2 chart = texture(u_chart, v_chart_place).rg;
    float depth = min(chart.r, radius);
    facing = (radius - depth) * chart.g;
    return depth;
}

#else

// How squarely each edge faces the light. The first two edges count as one.
uniform vec3 u_facing_a;
uniform vec3 u_facing_b;

in vec4 v_depths_a;
in vec3 v_depths_b;

// Return the depths inside the first edges. At a notch it is enough to be inside either of two.
vec3 first_depths() {
    return vec3(max(v_depths_a.x, v_depths_a.y), v_depths_a.zw);
}

float sharp_depth() {
    vec3 depths = min(first_depths(), v_depths_b);
    return min(depths.x, min(depths.y, depths.z));
}

float rounded_depth(float radius, out float facing) {
    vec3 nearness_a = max(radius - first_depths(), 0.0);
    vec3 nearness_b = max(radius - v_depths_b, 0.0);
    facing = dot(nearness_a, u_facing_a) + dot(nearness_b, u_facing_b);
    return radius - sqrt(dot(nearness_a, nearness_a) + dot(nearness_b, nearness_b));
}

#endif
