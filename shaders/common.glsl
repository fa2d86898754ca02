// Put before every shader. Lengths are in tiles, y points down, and colours are premultiplied sRGB.

uniform vec4 u_view;   // Clip position = position * xy + zw.
uniform float u_zoom;  // Pixels to a tile's width.
uniform vec3 u_ink;    // The palette's strongest contrast with its ground.
uniform float u_paint; // 0 where colours add like light, and 1 where they cover like paint.

const vec2 TO_LIGHT = vec2(-0.6, -0.8); // `game/look/picture.py` has it too.
const float THORN_HALF_WIDTH = 0.3;    // At its root.

vec4 on_screen(vec2 position) {
    return vec4(position * u_view.xy + u_view.zw, 0.0, 1.0);
}

float saturated(float x) {
    return clamp(x, 0.0, 1.0);
}

float squared(float x) {
    return x * x;
}

// Return how much of a pixel is covered, when its centre lies this far inside an edge.
float coverage(float inside) {
    return saturated(inside * u_zoom + 0.5);
}

// Return what is below, with this much of a colour painted over it.
vec4 painted(vec4 below, vec3 colour, float amount) {
    return mix(below, vec4(colour, 1.0), amount);
}
