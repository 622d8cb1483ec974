// A level's triangles, with the coordinates and the tint that the processor found for each layer.
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 point_normal;
layout(location = 2) in vec2 layer_uvs[LAYER_COUNT];
layout(location = 8) in vec4 layer_tints[LAYER_COUNT];

uniform mat4 view_projection;

// Later passes over a surface test for the same depth.
invariant gl_Position;
out vec3 position;
out vec3 normal;
out vec2 uvs[LAYER_COUNT];
out vec4 tints[LAYER_COUNT];

void main()
{
    gl_Position = view_projection * vec4(point, 1.0);
    position = point;
    normal = point_normal;
    uvs = layer_uvs;
    tints = layer_tints;
}
