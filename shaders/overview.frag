// Life from far away. The sheet says how much is alive, how young it is, and how much is wall.

uniform sampler2D u_sheet;
uniform vec3 u_young;
uniform vec3 u_grown;
uniform vec3 u_old;
uniform vec3 u_stone;

in vec2 v_point;
out vec4 frag;

#ifdef BY_TILE
uniform sampler2D u_chart; // For each point of a block: its site, and 128 + that site's block.
uniform vec3 u_blocks;     // Columns and rows in the sheet, and sites to a block.

vec3 measured() {
    vec2 place = v_point * u_blocks.xy;
    vec3 found = floor(texture(u_chart, fract(place)).rgb * 255.0 + 0.5);
    vec2 block = floor(place) + found.gb - 128.0;
    vec2 texel = vec2(block.x, block.y * u_blocks.z + found.r) + 0.5;
    return texture(u_sheet, texel / vec2(u_blocks.x, u_blocks.y * u_blocks.z)).rgb;
}
#else
vec3 measured() { return texture(u_sheet, v_point).rgb; }
#endif

void main() {
    vec3 seen = measured();
    vec3 colour = mix(mix(u_old, u_grown, seen.g), mix(u_grown, u_young, seen.g), seen.g);
    // The root lifts sparse Life, which would otherwise vanish.
    frag = painted(vec4(u_stone, 1.0) * seen.b, colour, sqrt(seen.r));
}
