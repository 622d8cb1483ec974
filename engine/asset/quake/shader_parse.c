#include "asset/quake/shader_parse.h"

#include "core/path.h"

#define DEFAULT_CLOUD_HEIGHT 512.0F

void sk_parse_unknown(SkShaderParser *parser, SkWord word)
{
    char *text = sk_word_copy(word);
    sk_load_report(sk_level_files_load(parser->files), SK_NOTE, "%s:%d: '%s' is ignored",
                   sk_path_name(parser->file), parser->words.line, text);
    free(text);
    sk_words_skip_arguments(&parser->words);
}

int sk_parse_choice(SkShaderParser *parser, const SkWordChoice *choices, int fallback)
{
    SkWord word = sk_words_argument(&parser->words);
    int value = sk_word_choose(word, choices, -1);
    if (value < 0 && word.length > 0)
        sk_parse_unknown(parser, word);
    return value < 0 ? fallback : value;
}

SkWave sk_parse_wave(SkShaderParser *parser)
{
    static const SkWordChoice shapes[] = {
        {"sin", SK_WAVE_SINE},
        {"triangle", SK_WAVE_TRIANGLE},
        {"square", SK_WAVE_SQUARE},
        {"sawtooth", SK_WAVE_SAWTOOTH},
        {"inversesawtooth", SK_WAVE_INVERSE_SAWTOOTH},
        {"noise", SK_WAVE_NOISE},
        {0},
    };
    SkWave wave = {.shape =
                       sk_word_choose(sk_words_argument(&parser->words), shapes, SK_WAVE_SINE)};
    wave.base = sk_words_number(&parser->words);
    wave.amplitude = sk_words_number(&parser->words);
    wave.phase = sk_words_number(&parser->words);
    wave.frequency = sk_words_number(&parser->words);
    return wave;
}

static void parse_deform_values(SkShaderParser *parser, SkDeform *deform)
{
    SkWords *words = &parser->words;
    if (deform->kind == SK_DEFORM_WAVE) {
        float wavelength = sk_words_number(words);
        deform->spread = fabsf(wavelength) > 1e-3F ? SK_QUAKE_UNITS_PER_METRE / wavelength : 0;
        deform->wave = sk_parse_wave(parser);
    } else if (deform->kind == SK_DEFORM_MOVE) {
        deform->direction = sk_words_vector(words);
        deform->wave = sk_parse_wave(parser);
    } else if (deform->kind == SK_DEFORM_BULGE) { /* Its width and speed are in radians. */
        deform->spread = sk_words_number(words) / (2 * GLM_PIf);
        deform->wave.amplitude = sk_words_number(words);
        deform->wave.frequency = sk_words_number(words) / (2 * GLM_PIf);
    } else if (deform->kind == SK_DEFORM_NORMALS) {
        deform->wave.shape = SK_WAVE_NOISE;
        deform->wave.amplitude = sk_words_number(words);
        deform->wave.frequency = sk_words_number(words);
        return;
    }
    deform->wave.base /= SK_QUAKE_UNITS_PER_METRE;
    deform->wave.amplitude /= SK_QUAKE_UNITS_PER_METRE;
}

static void parse_deform(SkShaderParser *parser)
{
    static const SkWordChoice kinds[] = {
        {"wave", SK_DEFORM_WAVE},
        {"bulge", SK_DEFORM_BULGE},
        {"move", SK_DEFORM_MOVE},
        {"normal", SK_DEFORM_NORMALS},
        {"autosprite", SK_DEFORM_SPRITE},
        {"autosprite2", SK_DEFORM_AXIS_SPRITE},
        {0},
    };
    SkLevelMaterial *material = parser->material;
    int kind = sk_parse_choice(parser, kinds, -1);
    if (kind < 0)
        return;
    SkDeform deform = {.kind = kind};
    parse_deform_values(parser, &deform);
    if (material->deform_count < SK_MAX_DEFORMS)
        material->deforms[material->deform_count++] = deform;
}

/* The word names the side that the game hides, whose idea of the front is the opposite of ours. */
static void parse_cull(SkShaderParser *parser)
{
    static const SkWordChoice sides[] = {
        {"none", SK_SIDES_BOTH},     {"twosided", SK_SIDES_BOTH},
        {"disable", SK_SIDES_BOTH},  {"back", SK_SIDES_BACK},
        {"backside", SK_SIDES_BACK}, {"backsided", SK_SIDES_BACK},
        {"front", SK_SIDES_FRONT},   {0},
    };
    parser->material->sides = sk_parse_choice(parser, sides, SK_SIDES_FRONT);
}

static void parse_sort(SkShaderParser *parser)
{
    static const SkWordChoice names[] = {
        {"portal", SK_SORT_PORTAL},          {"sky", SK_SORT_SKY},
        {"opaque", SK_SORT_OPAQUE},          {"decal", SK_SORT_DECAL},
        {"seethrough", SK_SORT_SEE_THROUGH}, {"banner", SK_SORT_BANNER},
        {"underwater", SK_SORT_UNDERWATER},  {"additive", SK_SORT_ADDITIVE},
        {"nearest", SK_SORT_NEAREST},        {0},
    };
    SkWord word = sk_words_argument(&parser->words);
    if (!sk_word_to_number(word, &parser->material->sort))
        parser->material->sort = (float)sk_word_choose(word, names, 0);
}

static void parse_sky(SkShaderParser *parser)
{
    char *box = sk_word_copy(sk_words_argument(&parser->words));
    if (!sk_equal(box, "-"))
        sk_level_files_sky_box(parser->files, box, &parser->sky_box);
    free(box);
    float height = sk_words_number(&parser->words);
    sk_words_argument(&parser->words); /* A nearer box, which the game never drew. */
    parser->material->is_sky = true;
    parser->material->cloud_height =
        (height > 0 ? height : DEFAULT_CLOUD_HEIGHT) / SK_QUAKE_UNITS_PER_METRE;
}

static void parse_fog(SkShaderParser *parser)
{
    SkLevelMaterial *material = parser->material;
    material->is_fog = true;
    material->fog_color = glms_vec3_clamp(sk_words_vector(&parser->words), 0, 1);
    material->fog_distance = fmaxf(sk_words_number(&parser->words), 1) / SK_QUAKE_UNITS_PER_METRE;
    sk_words_skip_arguments(&parser->words);
}

/* All the others are for the map compiler, and are already in the level. */
static void parse_surface_parameter(SkShaderParser *parser)
{
    if (sk_word_is(sk_words_argument(&parser->words), "nodraw"))
        parser->material->is_hidden = true;
}

static void parse_polygon_offset(SkShaderParser *parser)
{
    parser->material->is_decal = true;
}

static void parse_no_mipmaps(SkShaderParser *parser)
{
    parser->material->has_no_mipmaps = true;
}

static void parse_portal(SkShaderParser *parser)
{
    parser->material->sort = SK_SORT_PORTAL;
}

static void parse_nothing(SkShaderParser *parser)
{
    sk_words_skip_arguments(&parser->words);
}

static void parse_new_stage(SkShaderParser *parser)
{
    SkLevelMaterial *material = parser->material;
    SkLevelStage stage;
    if (sk_parse_stage(parser, &stage) && material->stage_count < SK_MAX_STAGES)
        material->stages[material->stage_count++] = stage;
}

static const struct {
    const char *name;
    void (*parse)(SkShaderParser *parser);
} keywords[] = {
    {"{", parse_new_stage},
    {"surfaceparm", parse_surface_parameter},
    {"cull", parse_cull},
    {"deformvertexes", parse_deform},
    {"sort", parse_sort},
    {"skyparms", parse_sky},
    {"fogparms", parse_fog},
    {"polygonoffset", parse_polygon_offset},
    {"nomipmaps", parse_no_mipmaps},
    {"portal", parse_portal},
    {"nopicmip", parse_nothing},
    {"tesssize", parse_nothing},
    {"light", parse_nothing},
    {"entitymergable", parse_nothing},
};

/* Words for map editors and compilers start with "qer" and "q3map". */
static bool is_for_tools(SkWord word)
{
    return (word.length > 3 && sk_word_is((SkWord){.start = word.start, .length = 3}, "qer")) ||
           (word.length > 5 && sk_word_is((SkWord){.start = word.start, .length = 5}, "q3map"));
}

static void parse_keyword(SkShaderParser *parser, SkWord word)
{
    for (size_t i = 0; i < SK_COUNT(keywords); i++) {
        if (sk_word_is(word, keywords[i].name)) {
            keywords[i].parse(parser);
            return;
        }
    }
    if (is_for_tools(word))
        parse_nothing(parser);
    else
        sk_parse_unknown(parser, word);
}

static void make_opaque(SkLevelStage *stage)
{
    stage->source_factor = SK_FACTOR_ONE;
    stage->target_factor = SK_FACTOR_ZERO;
    stage->alpha_test = SK_KEEP_ALL;
    stage->writes_depth = true;
    stage->needs_equal_depth = false;
}

/* The stages of a sky are layers of cloud, over the box if it shows. */
static void finish_sky(SkLevelMaterial *material, int32_t box)
{
    SkLevelStage *stages = material->stages;
    for (uint32_t i = 0; i < material->stage_count; i++) {
        stages[i].uv_source = SK_UV_CLOUDS;
        stages[i].needs_equal_depth = false;
    }
    bool is_covered = sk_level_material_is_opaque(material) && stages[0].alpha_test == SK_KEEP_ALL;
    if (box != SK_LEVEL_NONE && !is_covered) {
        material->stage_count -= material->stage_count == SK_MAX_STAGES;
        memmove(stages + 1, stages, material->stage_count++ * sizeof *stages);
        stages[0] = sk_level_stage_of_image(box);
        stages[0].uv_source = SK_UV_SKY_BOX;
        stages[0].is_clamped = true;
        stages[0].tint = (vec4s){{0.5F, 0.5F, 0.5F, 1}};
    }
    make_opaque(&stages[0]);
    material->deform_count = 0;
    material->sort = SK_SORT_SKY;
}

static float default_sort(const SkLevelMaterial *material)
{
    if (material->stage_count == 0)
        return SK_SORT_FOG;
    if (material->is_decal)
        return SK_SORT_DECAL;
    if (sk_level_material_is_opaque(material))
        return SK_SORT_OPAQUE;
    return material->stages[0].writes_depth ? SK_SORT_SEE_THROUGH : SK_SORT_BLENDED;
}

static void finish(SkLevelMaterial *material, int32_t sky_box)
{
    if (material->is_sky)
        finish_sky(material, sky_box);
    if (material->sort == SK_SORT_PORTAL) { /* No view is drawn behind a mirror or a portal. */
        make_opaque(&material->stages[0]);
        material->sort = SK_SORT_OPAQUE;
    }
    if (material->sort == 0)
        material->sort = default_sort(material);
    if (material->stage_count == 0 && !material->is_fog)
        material->is_hidden = true;
}

void sk_shader_parse(const SkShaderDefinition *definition, SkLevelFiles *files,
                     SkLevelMaterial *material)
{
    SkShaderParser parser = {definition->body, definition->file, files, material, SK_LEVEL_NONE};
    SkWord word;
    while (sk_words_next(&parser.words, &word) && !sk_word_is_brace(word, '}'))
        parse_keyword(&parser, word);
    finish(material, parser.sky_box);
}
