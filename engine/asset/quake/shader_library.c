#include "asset/quake/shader_library.h"

#include "core/unicode.h"

#define MAX_SCRIPT_BYTES ((size_t)16 << 20)

static void skip_body(SkWords *words)
{
    SkWord word;
    for (int depth = 1; depth > 0 && sk_words_next(words, &word);)
        depth += (int)sk_word_is_brace(word, '{') - (int)sk_word_is_brace(word, '}');
}

static void define(SkShaderLibrary *library, SkShaderDefinition definition)
{
    if (sk_name_map_get(&library->numbers, definition.name, NULL)) {
        free(definition.name);
        return;
    }
    sk_name_map_put(&library->numbers, definition.name, (uint32_t)library->definitions.count);
    SK_PUSH(&library->definitions, definition);
}

/* A definition is named by the last word before its brace, so stray words do no harm. */
static void index_script(SkShaderLibrary *library, const char *file, const char *text)
{
    SkWords words = {.next = text, .line = 1};
    SkWord name = {.start = ""};
    SkWord word;
    while (sk_words_next(&words, &word)) {
        if (sk_word_is_brace(word, '{')) {
            define(library, (SkShaderDefinition){sk_word_to_shader_name(name), file, words});
            skip_body(&words);
        }
        name = word;
    }
}

static void add_script(SkShaderLibrary *library, SkLoad *load, const char *file)
{
    SkText text = {0};
    SkError err;
    if (sk_load_read(load, file, MAX_SCRIPT_BYTES, &text, &err)) {
        sk_text_decode(&text);
        index_script(library, file, sk_text_string(&text));
    } else {
        sk_load_report(load, SK_WARNING, "%s", err.message);
    }
    SK_PUSH(&library->texts, text);
}

void sk_shader_library_init(SkShaderLibrary *library, SkLevelFiles *files)
{
    *library = (SkShaderLibrary){0};
    sk_level_files_list_scripts(files, &library->paths);
    for (size_t i = library->paths.count; i-- > 0;)
        add_script(library, sk_level_files_load(files), library->paths.items[i]);
}

void sk_shader_library_release(SkShaderLibrary *library)
{
    sk_name_map_release(&library->numbers);
    for (size_t i = 0; i < library->definitions.count; i++)
        free(library->definitions.items[i].name);
    SK_RELEASE(&library->definitions);
    for (size_t i = 0; i < library->texts.count; i++)
        sk_text_release(&library->texts.items[i]);
    SK_RELEASE(&library->texts);
    sk_path_list_release(&library->paths);
}

const SkShaderDefinition *sk_shader_library_find(const SkShaderLibrary *library, const char *name)
{
    uint32_t number = 0;
    return sk_name_map_get(&library->numbers, name, &number) ? &library->definitions.items[number]
                                                             : NULL;
}
