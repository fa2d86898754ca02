// Life from far away. The sheet says how much is alive, how young it is, and how much is wall.

uniform sampler2D u_sheet;
uniform vec3 u_young;
uniform vec3 u_grown;
uniform vec3 u_old;
uniform vec3 u_wall;

in vec2 v_point;
out vec4 frag;

#ifdef BY_TILE
uniform sampler2D u_chart; // For each point of a block: its site, and how many blocks away that is.
uniform vec2 u_blocks;     // The sheet's columns and rows of blocks.
uniform float u_sites;     // To a block. Each has a line of the sheet.

const float CHART_ZERO = 128.0; // The byte that stands for no blocks away.

// Return the sheet's pixel for the tile that lies here.
vec3 sheet_here() {
    vec2 place = v_point * u_blocks;
    vec3 chart_bytes = floor(texture(u_chart, fract(place)).rgb * 255.0 + 0.5);
    float site = chart_bytes.r;
    vec2 block = floor(place) + chart_bytes.gb - CHART_ZERO;
    vec2 texel = vec2(block.x, block.y * u_sites + site) + 0.5;
    return texture(u_sheet, texel / vec2(u_blocks.x, u_blocks.y * u_sites)).rgb;
}
#else
vec3 sheet_here() {
    return texture(u_sheet, v_point).rgb;
}
#endif

void main() {
    vec3 sheet = sheet_here();
    float alive = sheet.r;
    float youth = sheet.g;
    float wall = sheet.b;
    vec3 older = mix(u_old, u_grown, youth);
    vec3 younger = mix(u_grown, u_young, youth);
    vec3 colour = mix(older, younger, youth);
    // The root lifts sparse Life, which would otherwise vanish.
    frag = painted(vec4(u_wall, 1.0) * wall, colour, sqrt(alive));
}
