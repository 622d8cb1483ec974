#include "render/flat.h"

#include "render/gl/buffers.h"

void sk_flat_release(SkFlat *flat)
{
    SK_RELEASE(&flat->vertices);
    SK_RELEASE(&flat->indices);
    if (flat->vertex_array) {
        glDeleteVertexArrays(1, &flat->vertex_array);
        glDeleteBuffers(2, flat->buffers);
    }
    *flat = (SkFlat){0};
}

SkFlatVertex *sk_flat_add_sheet(SkFlat *flat, uint32_t columns, uint32_t rows)
{
    uint32_t first = (uint32_t)flat->vertices.count;
    size_t index_count = 6 * (size_t)(columns - 1) * (rows - 1);
    SK_RESERVE(&flat->vertices, first + columns * rows);
    SK_RESERVE(&flat->indices, flat->indices.count + index_count);
    uint32_t *next = flat->indices.items + flat->indices.count;
    for (uint32_t row = 0; row + 1 < rows; row++) {
        for (uint32_t column = 0; column + 1 < columns; column++, next += 6) {
            uint32_t at = first + row * columns + column;
            const uint32_t quad[6] = {at,     at + 1,           at + columns,
                                      at + 1, at + columns + 1, at + columns};
            memcpy(next, quad, sizeof quad);
        }
    }
    flat->vertices.count += columns * rows;
    flat->indices.count += index_count;
    return flat->vertices.items + first;
}

static void make_vertex_array(SkFlat *flat)
{
    static const struct {
        GLuint input;
        GLint floats;
        size_t offset;
    } layout[] = {
        {SK_ATTRIBUTE_POSITION, 4, offsetof(SkFlatVertex, position)},
        {SK_ATTRIBUTE_COLOR, 4, offsetof(SkFlatVertex, color)},
        {SK_ATTRIBUTE_UV0, 2, offsetof(SkFlatVertex, uv)},
    };
    glGenVertexArrays(1, &flat->vertex_array);
    glGenBuffers(2, flat->buffers);
    glBindVertexArray(flat->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, flat->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, flat->buffers[1]);
    for (size_t i = 0; i < SK_COUNT(layout); i++) {
        glEnableVertexAttribArray(layout[i].input);
        glVertexAttribPointer(layout[i].input, layout[i].floats, GL_FLOAT, GL_FALSE,
                              sizeof(SkFlatVertex), sk_buffer_offset(layout[i].offset));
    }
}

static void draw_with_shaders(SkGpu *gpu, SkFlat *flat, SkFlatStyle style)
{
    const char *defines = style.is_textured ? "#define TEXTURED" : NULL;
    if (style.softness > 0)
        defines = "#define TEXTURED\n#define SOFT";
    GLuint program = sk_gpu_program(gpu, "flat.vert", "flat.frag", defines);
    if (!program)
        return;
    glUseProgram(program);
    if (style.softness > 0)
        glUniform1f(glGetUniformLocation(program, "softness"), style.softness);
    if (!flat->vertex_array)
        make_vertex_array(flat);
    glBindVertexArray(flat->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, flat->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(flat->vertices.count * sizeof(SkFlatVertex)),
                 flat->vertices.items, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(flat->indices.count * sizeof(uint32_t)),
                 flat->indices.items, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, (GLsizei)flat->indices.count, GL_UNSIGNED_INT, NULL);
}

static void draw_without_shaders(const SkGpu *gpu, const SkFlat *flat, SkFlatStyle style)
{
    static const GLenum arrays[] = {GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY};
    sk_gpu_unbind(gpu);
    if (style.is_textured)
        glEnable(GL_TEXTURE_2D);
    for (size_t i = 0; i < SK_COUNT(arrays); i++)
        glEnableClientState(arrays[i]);
    const SkFlatVertex *first = flat->vertices.items;
    glVertexPointer(4, GL_FLOAT, sizeof *first, &first->position);
    glColorPointer(4, GL_FLOAT, sizeof *first, &first->color);
    glTexCoordPointer(2, GL_FLOAT, sizeof *first, &first->uv);
    glDrawElements(GL_TRIANGLES, (GLsizei)flat->indices.count, GL_UNSIGNED_INT,
                   flat->indices.items);
    for (size_t i = 0; i < SK_COUNT(arrays); i++)
        glDisableClientState(arrays[i]);
    glDisable(GL_TEXTURE_2D);
}

void sk_flat_draw(const SkStage *stage, SkFlatStyle style)
{
    SkFlat *flat = stage->flat;
    if (flat->indices.count > 0) {
        style.state.faces = SK_FACES_BOTH;
        style.state.is_encoded |= stage->path == SK_PATH_FIXED;
        sk_gpu_set_state(stage->gpu, style.state);
        if (stage->path == SK_PATH_FIXED)
            draw_without_shaders(stage->gpu, flat, style);
        else
            draw_with_shaders(stage->gpu, flat, style);
        sk_gpu_count(stage->gpu, flat->indices.count / 3);
    }
    flat->vertices.count = flat->indices.count = 0;
}
