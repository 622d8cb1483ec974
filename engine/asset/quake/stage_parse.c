#include "asset/quake/shader_parse.h"

#define DEFAULT_FADE_DISTANCE 256.0F

typedef enum ColorRule {
    COLOR_UNSAID,
    COLOR_IDENTITY,
    COLOR_IDENTITY_LIGHTING,
    COLOR_CONSTANT,
    COLOR_WAVE,
    COLOR_VERTEX,
    COLOR_EXACT_VERTEX,
    COLOR_ONE_MINUS_VERTEX,
} ColorRule;

/* The defaults of a stage depend on what else it says, so some words wait for its end. */
typedef struct StageParser {
    SkShaderParser *shader;
    SkWords *words;
    SkLevelStage *stage;
    ColorRule color_rule;
    bool has_uv_source;
    bool has_alpha_source;
} StageParser;

SkLevelStage sk_level_stage_of_image(int32_t image)
{
    return (SkLevelStage){
        .frames = {image},
        .frame_count = 1,
        .source_factor = SK_FACTOR_ONE,
        .target_factor = SK_FACTOR_ZERO,
        .uv_source = image == SK_IMAGE_LIGHTMAP ? SK_UV_LIGHTMAP : SK_UV_TEXTURE,
        .tint = {{1, 1, 1, 1}},
        .writes_depth = true,
    };
}

static void add_frame(StageParser *parser, SkWord name)
{
    SkLevelStage *stage = parser->stage;
    if (name.length == 0 || stage->frame_count == SK_MAX_STAGE_FRAMES)
        return;
    int32_t image = SK_IMAGE_WHITE;
    if (sk_word_is(name, "$lightmap")) {
        image = SK_IMAGE_LIGHTMAP;
    } else if (!sk_word_is(name, "$whiteimage") && !sk_word_is(name, "*white")) {
        char *path = sk_word_copy(name);
        image = sk_level_files_image(parser->shader->files, path, NULL);
        free(path);
    }
    stage->frames[stage->frame_count++] = image;
}

static void parse_map(StageParser *parser)
{
    parser->stage->frame_count = 0;
    add_frame(parser, sk_words_argument(parser->words));
}

static void parse_clamped_map(StageParser *parser)
{
    parser->stage->is_clamped = true;
    parse_map(parser);
}

static void parse_animated_map(StageParser *parser)
{
    parser->stage->frame_count = 0;
    parser->stage->frames_per_second = sk_words_number(parser->words);
    for (SkWord name = sk_words_argument(parser->words); name.length > 0;
         name = sk_words_argument(parser->words))
        add_frame(parser, name);
}

static void parse_blend(StageParser *parser)
{
    static const struct {
        const char *name;
        SkBlendFactor source, target;
    } shorthands[] = {
        {"add", SK_FACTOR_ONE, SK_FACTOR_ONE},
        {"filter", SK_FACTOR_TARGET_COLOR, SK_FACTOR_ZERO},
        {"blend", SK_FACTOR_SOURCE_ALPHA, SK_FACTOR_ONE_MINUS_SOURCE_ALPHA},
    };
    static const SkWordChoice factors[] = {
        {"gl_zero", SK_FACTOR_ZERO},
        {"gl_one", SK_FACTOR_ONE},
        {"gl_src_color", SK_FACTOR_SOURCE_COLOR},
        {"gl_one_minus_src_color", SK_FACTOR_ONE_MINUS_SOURCE_COLOR},
        {"gl_dst_color", SK_FACTOR_TARGET_COLOR},
        {"gl_one_minus_dst_color", SK_FACTOR_ONE_MINUS_TARGET_COLOR},
        {"gl_src_alpha", SK_FACTOR_SOURCE_ALPHA},
        {"gl_one_minus_src_alpha", SK_FACTOR_ONE_MINUS_SOURCE_ALPHA},
        {"gl_dst_alpha", SK_FACTOR_ONE}, /* The game keeps no alpha in its picture. */
        {"gl_one_minus_dst_alpha", SK_FACTOR_ZERO},
        {0},
    };
    SkLevelStage *stage = parser->stage;
    SkWord first = sk_words_argument(parser->words);
    for (size_t i = 0; i < SK_COUNT(shorthands); i++) {
        if (sk_word_is(first, shorthands[i].name)) {
            stage->source_factor = shorthands[i].source;
            stage->target_factor = shorthands[i].target;
            return;
        }
    }
    stage->source_factor = sk_word_choose(first, factors, SK_FACTOR_ONE);
    stage->target_factor = sk_parse_choice(parser->shader, factors, SK_FACTOR_ONE);
}

static void parse_alpha_test(StageParser *parser)
{
    static const SkWordChoice tests[] = {
        {"gt0", SK_KEEP_ABOVE_ZERO},
        {"lt128", SK_KEEP_BELOW_HALF},
        {"ge128", SK_KEEP_FROM_HALF},
        {0},
    };
    parser->stage->alpha_test = sk_parse_choice(parser->shader, tests, SK_KEEP_ALL);
}

static void parse_depth_test(StageParser *parser)
{
    parser->stage->needs_equal_depth = sk_word_is(sk_words_argument(parser->words), "equal");
}

static void parse_depth_write(StageParser *parser)
{
    parser->stage->writes_depth = true;
}

/* A level has no entity to take a colour from, and its vertices hold its diffuse light. */
static void parse_color(StageParser *parser)
{
    static const SkWordChoice rules[] = {
        {"identity", COLOR_IDENTITY},
        {"identitylighting", COLOR_IDENTITY_LIGHTING},
        {"entity", COLOR_IDENTITY_LIGHTING},
        {"oneminusentity", COLOR_IDENTITY_LIGHTING},
        {"const", COLOR_CONSTANT},
        {"wave", COLOR_WAVE},
        {"vertex", COLOR_VERTEX},
        {"exactvertex", COLOR_EXACT_VERTEX},
        {"lightingdiffuse", COLOR_EXACT_VERTEX},
        {"oneminusvertex", COLOR_ONE_MINUS_VERTEX},
        {0},
    };
    SkLevelStage *stage = parser->stage;
    parser->color_rule = sk_parse_choice(parser->shader, rules, COLOR_UNSAID);
    vec3s color = glms_vec3_one();
    if (parser->color_rule == COLOR_WAVE)
        stage->color_wave = sk_parse_wave(parser->shader);
    if (parser->color_rule == COLOR_CONSTANT) {
        color = glms_vec3_clamp(sk_words_vector(parser->words), 0, 1);
        sk_words_argument(parser->words); /* The closing bracket. */
    }
    stage->tint = glms_vec4(color, stage->tint.w);
}

static void parse_alpha(StageParser *parser)
{
    enum {
        IDENTITY = SK_TINT_DISTANCE + 1
    };
    static const SkWordChoice sources[] = {
        {"identity", IDENTITY},
        {"entity", IDENTITY},
        {"const", SK_TINT_CONSTANT},
        {"vertex", SK_TINT_VERTEX},
        {"oneminusvertex", SK_TINT_ONE_MINUS_VERTEX},
        {"wave", SK_TINT_WAVE},
        {"lightingspecular", SK_TINT_SPECULAR},
        {"portal", SK_TINT_DISTANCE},
        {0},
    };
    SkLevelStage *stage = parser->stage;
    int source = sk_parse_choice(parser->shader, sources, IDENTITY);
    parser->has_alpha_source = true;
    stage->alpha_source = source == IDENTITY ? SK_TINT_CONSTANT : (SkTintSource)source;
    if (source == SK_TINT_CONSTANT)
        stage->tint.w = glm_clamp_zo(sk_words_number(parser->words));
    if (source == SK_TINT_WAVE)
        stage->alpha_wave = sk_parse_wave(parser->shader);
    if (source == SK_TINT_DISTANCE) {
        float units = sk_words_number(parser->words);
        stage->fade_distance =
            (units >= 1 ? units : DEFAULT_FADE_DISTANCE) / SK_QUAKE_UNITS_PER_METRE;
    }
}

static void parse_uv_source(StageParser *parser)
{
    static const SkWordChoice sources[] = {
        {"base", SK_UV_TEXTURE},      {"texture", SK_UV_TEXTURE},
        {"lightmap", SK_UV_LIGHTMAP}, {"environment", SK_UV_ENVIRONMENT},
        {"vector", SK_UV_VECTORS},    {0},
    };
    SkLevelStage *stage = parser->stage;
    parser->has_uv_source = true;
    stage->uv_source = sk_parse_choice(parser->shader, sources, SK_UV_TEXTURE);
    if (stage->uv_source != SK_UV_VECTORS)
        return;
    for (int i = 0; i < 2; i++)
        stage->uv_vectors[i] =
            glms_vec3_scale(sk_words_vector(parser->words), SK_QUAKE_UNITS_PER_METRE);
    sk_words_skip_arguments(parser->words);
}

static void parse_uv_change(StageParser *parser)
{
    /* Each argument goes to the member of `values` that its digit gives. */
    static const struct {
        const char *name;
        SkUvChangeKind kind;
        const char *arguments;
    } forms[] = {
        {"transform", SK_UV_TRANSFORM, "012345"}, {"scale", SK_UV_TRANSFORM, "03"},
        {"scroll", SK_UV_SCROLL, "01"},           {"rotate", SK_UV_ROTATE, "0"},
        {"stretch", SK_UV_STRETCH, ""},           {"turb", SK_UV_TURBULENCE, "0123"},
    };
    SkWord word = sk_words_argument(parser->words);
    size_t form = 0;
    while (form < SK_COUNT(forms) && !sk_word_is(word, forms[form].name))
        form++;
    if (form == SK_COUNT(forms) || parser->stage->uv_change_count == SK_MAX_UV_CHANGES) {
        sk_parse_unknown(parser->shader, word);
        return;
    }
    SkUvChange change = {.kind = forms[form].kind};
    for (const char *digit = forms[form].arguments; *digit; digit++)
        change.values[*digit - '0'] = sk_words_number(parser->words);
    if (change.kind == SK_UV_STRETCH)
        change.wave = sk_parse_wave(parser->shader);
    if (change.kind == SK_UV_TURBULENCE) /* Its first number, a base, has no effect. */
        change.wave =
            (SkWave){SK_WAVE_SINE, 0, change.values[1], change.values[2], change.values[3]};
    sk_words_skip_arguments(parser->words);
    parser->stage->uv_changes[parser->stage->uv_change_count++] = change;
}

static const struct {
    const char *name;
    void (*parse)(StageParser *parser);
} keywords[] = {
    {"map", parse_map},
    {"clampmap", parse_clamped_map},
    {"animmap", parse_animated_map},
    {"blendfunc", parse_blend},
    {"alphafunc", parse_alpha_test},
    {"depthfunc", parse_depth_test},
    {"depthwrite", parse_depth_write},
    {"rgbgen", parse_color},
    {"alphagen", parse_alpha},
    {"tcgen", parse_uv_source},
    {"texgen", parse_uv_source},
    {"tcmod", parse_uv_change},
};

static void parse_keyword(StageParser *parser, SkWord word)
{
    for (size_t i = 0; i < SK_COUNT(keywords); i++) {
        if (sk_word_is(word, keywords[i].name)) {
            keywords[i].parse(parser);
            return;
        }
    }
    if (!sk_word_is(word, "detail")) /* Detail stages are always drawn. */
        sk_parse_unknown(parser->shader, word);
}

static void finish_color(const StageParser *parser)
{
    /* A halved colour shows as it is written, and the others twice as bright. */
    static const struct {
        SkTintSource source;
        bool is_halved;
    } meanings[] = {
        [COLOR_IDENTITY] = {SK_TINT_CONSTANT, false},
        [COLOR_IDENTITY_LIGHTING] = {SK_TINT_CONSTANT, true},
        [COLOR_CONSTANT] = {SK_TINT_CONSTANT, true},
        [COLOR_WAVE] = {SK_TINT_WAVE, true},
        [COLOR_VERTEX] = {SK_TINT_VERTEX, true},
        [COLOR_EXACT_VERTEX] = {SK_TINT_VERTEX, false},
        [COLOR_ONE_MINUS_VERTEX] = {SK_TINT_ONE_MINUS_VERTEX, true},
    };
    SkLevelStage *stage = parser->stage;
    ColorRule rule = parser->color_rule;
    if (rule == COLOR_UNSAID) {
        bool gives_light =
            stage->source_factor == SK_FACTOR_ONE || stage->source_factor == SK_FACTOR_SOURCE_ALPHA;
        rule = gives_light ? COLOR_IDENTITY_LIGHTING : COLOR_IDENTITY;
    }
    stage->color_source = meanings[rule].source;
    if (meanings[rule].is_halved && !sk_level_stage_is_filter(stage))
        stage->tint = glms_vec4_mul(stage->tint, (vec4s){{0.5F, 0.5F, 0.5F, 1}});
    if (rule == COLOR_VERTEX && !parser->has_alpha_source)
        stage->alpha_source = SK_TINT_VERTEX;
}

bool sk_parse_stage(SkShaderParser *shader, SkLevelStage *stage)
{
    *stage = sk_level_stage_of_image(SK_IMAGE_WHITE);
    stage->frame_count = 0;
    stage->writes_depth = false;
    StageParser parser = {.shader = shader, .words = &shader->words, .stage = stage};
    SkWord word;
    while (sk_words_next(parser.words, &word) && !sk_word_is_brace(word, '}'))
        parse_keyword(&parser, word);

    finish_color(&parser);
    stage->writes_depth = stage->writes_depth || sk_level_stage_is_opaque(stage);
    if (!parser.has_uv_source && stage->frames[0] == SK_IMAGE_LIGHTMAP)
        stage->uv_source = SK_UV_LIGHTMAP;
    return stage->frame_count > 0;
}
