/* Every definition in the shader scripts that a level can see, by name. A definition is only
 * parsed if the level uses it. */
#pragma once

#include "asset/quake/level_files.h"
#include "asset/quake/words.h"
#include "core/name_map.h"

typedef struct SkShaderDefinition {
    char *name;
    const char *file; /* A found path. */
    SkWords body;     /* From just after its opening brace. */
} SkShaderDefinition;

typedef struct SkShaderLibrary {
    SkPathList paths;
    SK_ARRAY(SkText) texts;
    SK_ARRAY(SkShaderDefinition) definitions;
    SkNameMap numbers;
} SkShaderLibrary;

/* Of two definitions of one name, that in the file whose name sorts later wins; within a file,
 * the first. */
void sk_shader_library_init(SkShaderLibrary *library, SkLevelFiles *files);
void sk_shader_library_release(SkShaderLibrary *library);
/* `name` is as sk_word_to_shader_name gives it. NULL if there is none. */
const SkShaderDefinition *sk_shader_library_find(const SkShaderLibrary *library, const char *name);
