/* Turns a shader script's definition into a material. */
#pragma once

#include "asset/quake/shader_library.h"

/* Fills all of the material but its name. What is not understood is passed over with a note. */
void sk_shader_parse(const SkShaderDefinition *definition, SkLevelFiles *files,
                     SkLevelMaterial *material);

/* The rest is shared by shader_parse.c and stage_parse.c. */
typedef struct SkShaderParser {
    SkWords words;
    const char *file;
    SkLevelFiles *files;
    SkLevelMaterial *material;
    int32_t sky_box; /* Or SK_LEVEL_NONE. */
} SkShaderParser;

/* A stage that draws one image as it is, unblended. */
SkLevelStage sk_level_stage_of_image(int32_t image);
/* Reads up to the stage's closing brace. False if it has no image, and so draws nothing. */
bool sk_parse_stage(SkShaderParser *parser, SkLevelStage *stage);
SkWave sk_parse_wave(SkShaderParser *parser);
/* Notes the word, and skips the rest of its line. */
void sk_parse_unknown(SkShaderParser *parser, SkWord word);
/* Like sk_word_choose on the next argument, with a note if it is none of the choices. */
int sk_parse_choice(SkShaderParser *parser, const SkWordChoice *choices, int fallback);
