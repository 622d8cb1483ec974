// A terrain's colour: four tiling layers, and a map of their weights.

uniform sampler2D layer_maps[5];
uniform vec4 layer_rows[5]; // Tiling and offset.
uniform vec4 layer_colors[4];

#define READ_LAYER(i) texture(layer_maps[i], uv * layer_rows[i].xy + layer_rows[i].zw).rgb

vec3 blend_layers(vec2 uv)
{
    vec3 painted = READ_LAYER(4);
    vec4 weights = vec4(max(1.0 - painted.r - painted.g - painted.b, 0.0), painted);
    vec3 sum = READ_LAYER(0) * layer_colors[0].rgb * weights[0] +
               READ_LAYER(1) * layer_colors[1].rgb * weights[1] +
               READ_LAYER(2) * layer_colors[2].rgb * weights[2] +
               READ_LAYER(3) * layer_colors[3].rgb * weights[3];
    return sum / dot(weights, vec4(1.0));
}
