// Triangles that the processor has already placed in clip space and coloured.
in vec4 vertex_position;
in vec4 vertex_color;
in vec2 vertex_uv0;

out vec4 color;
out vec2 uv;

void main()
{
    gl_Position = vertex_position;
    color = vertex_color;
    uv = vertex_uv0;
}
