#include "asset/md3/reader.h"

#include "asset/model_files.h"

static SkWord word_of(const char *text, size_t length)
{
    return (SkWord){.start = text, .length = length};
}

/* A skin's lines read "SURFACE,SHADER". Failing that, the surface names its own. */
static char *find_shader_name(const SkMd3Piece *piece, const SkMd3Surface *surface)
{
    size_t length = strlen(surface->name);
    for (const char *line = sk_text_string(&piece->skin); *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n");
        if (sk_starts_with_nocase(line, surface->name) && line[length] == ',') {
            const char *name = line + length + 1 + strspn(line + length + 1, " \t\"");
            return sk_word_to_shader_name(word_of(name, strcspn(name, "\"\r\n")));
        }
    }
    return sk_word_to_shader_name(word_of(surface->shader, strlen(surface->shader)));
}

/* What a model's material can keep of a shader script. */
typedef struct Look {
    SkWord image;
    bool is_double_sided, has_holes;
} Look;

/* The image is that of the first stage that is no reflection, or else of the first. */
static Look read_look(SkWords words)
{
    Look look = {0};
    SkWord stage_image = {0};
    bool is_reflection = false, has_plain_image = false;
    int depth = 1;
    for (SkWord word; depth > 0 && sk_words_next(&words, &word);) {
        depth += sk_word_is_brace(word, '{') - sk_word_is_brace(word, '}');
        if (sk_word_is(word, "animmap"))
            sk_words_number(&words);
        if (sk_word_is(word, "map") || sk_word_is(word, "clampmap") || sk_word_is(word, "animmap"))
            stage_image = sk_words_argument(&words);
        if (sk_word_is(word, "cull"))
            look.is_double_sided = !sk_word_is(sk_words_argument(&words), "front");
        is_reflection |= sk_word_is(word, "environment");
        look.has_holes |= sk_word_is(word, "alphafunc");
        if (!sk_word_is_brace(word, '}'))
            continue;
        bool is_file = stage_image.length > 0 && stage_image.start[0] != '$';
        if (is_file && !has_plain_image && (!is_reflection || !look.image.length)) {
            look.image = stage_image;
            has_plain_image = !is_reflection;
        }
        stage_image.length = 0;
        is_reflection = false;
    }
    return look;
}

static Look find_look(SkMd3Reader *reader, const char *name)
{
    if (!reader->files) {
        reader->files = sk_level_files_create(reader->load);
        sk_shader_library_init(&reader->library, reader->files);
    }
    const SkShaderDefinition *definition = sk_shader_library_find(&reader->library, name);
    if (!definition)
        return (Look){0};
    sk_load_report(reader->load, SK_NOTE, "of the shader '%s', only one image is used", name);
    return read_look(definition->body);
}

static void dress(SkMd3Reader *reader, SkModelMaterial *material)
{
    Look look = find_look(reader, material->name);
    material->is_double_sided = look.is_double_sided;
    material->alpha_mode = look.has_holes ? SK_ALPHA_MASK : SK_ALPHA_OPAQUE;
    char *path = look.image.length ? sk_word_copy(look.image) : sk_format("%s.tga", material->name);
    sk_model_set_map(reader->model, material, SK_MAP_BASE_COLOR, path,
                     sk_model_load_texture(reader->load, path));
    free(path);
}

uint32_t sk_md3_material(SkMd3Reader *reader, const SkMd3Piece *piece, const SkMd3Surface *surface)
{
    SkModel *model = reader->model;
    char *name = find_shader_name(piece, surface);
    uint32_t index = 0;
    while (index < model->material_count && !sk_equal(model->materials[index].name, name))
        index++;
    if (index < model->material_count) {
        free(name);
        return index;
    }
    SkModelMaterial *material = SK_APPEND(model->materials, model->material_count);
    *material = sk_material_default();
    material->name = name;
    if (*name && !sk_load_is_nested(reader->load))
        dress(reader, material);
    return index;
}
