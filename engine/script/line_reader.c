#include "script/line_reader.h"

#include "core/number.h"
#include "scene/prefab.h"

typedef struct Reader {
    SkScene *scene;
    const char *cursor;
    const char *end;
    SkId *current; /* By target. */
    SkText texts[SK_MAX_CELLS];
    SkText name;
    bool has_failed; /* The line is in form, and the scene refused it. */
    SkError err;
} Reader;

/* Every read_ function returns false on meeting what is not in form. */

static inline bool read_word(Reader *reader, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(reader->end - reader->cursor) < length ||
        memcmp(reader->cursor, word, length) != 0)
        return false;
    reader->cursor += length;
    return true;
}

static bool read_escape(Reader *reader, SkText *text)
{
    static const char letters[] = "\"\\nrt";
    static const char meanings[] = "\"\\\n\r\t";
    const char *letter = *reader->cursor ? strchr(letters, *reader->cursor) : NULL;
    if (letter) {
        sk_text_add_char(text, meanings[letter - letters]);
        reader->cursor++;
    }
    return letter != NULL;
}

/* Windows' strcspn takes longer to start than this takes for a name. */
static size_t plain_length(const char *text)
{
    const char *end = text;
    while (*end && *end != '"' && *end != '\\' && *end != '\r' && *end != '\n')
        end++;
    return (size_t)(end - text);
}

static bool read_string(Reader *reader, SkText *text)
{
    if (!read_word(reader, "\""))
        return false;
    sk_text_truncate(text, 0);
    for (;;) {
        size_t length = plain_length(reader->cursor);
        sk_text_add_bytes(text, reader->cursor, length);
        reader->cursor += length;
        if (read_word(reader, "\""))
            return text->length <= SK_MAX_TEXT_LENGTH;
        if (!read_word(reader, "\\") || !read_escape(reader, text))
            return false;
    }
}

static const char *read_name(Reader *reader)
{
    size_t length = sk_lua_name_length(reader->cursor);
    sk_text_truncate(&reader->name, 0);
    sk_text_add_bytes(&reader->name, reader->cursor, length);
    reader->cursor += length;
    return sk_text_string(&reader->name);
}

static bool read_key(Reader *reader, SkId *id)
{
    *id = sk_scene_find_key(reader->scene, read_name(reader));
    return !sk_id_is_none(*id);
}

static bool read_handle(Reader *reader, SkId *id)
{
    if (!read_word(reader, "skPart("))
        return read_key(reader, id);
    if (!read_key(reader, id) || !read_word(reader, ", ") || !read_string(reader, &reader->name))
        return false;
    *id = sk_instance_part(reader->scene, *id, sk_text_string(&reader->name), NULL);
    return !sk_id_is_none(*id) && read_word(reader, ")");
}

static bool read_flag(Reader *reader, const char *word)
{
    return sk_lua_name_length(reader->cursor) == strlen(word) && read_word(reader, word);
}

static bool read_cell(Reader *reader, SkCell *cell, SkText *text)
{
    char first = *reader->cursor;
    if (first == '-' || (first >= '0' && first <= '9')) {
        cell->kind = SK_CELL_NUMBER;
        const char *end = sk_parse_number(reader->cursor, &cell->number);
        reader->cursor = end ? end : reader->cursor;
        return end != NULL;
    }
    if (first == '"') {
        bool ok = read_string(reader, text);
        *cell = (SkCell){.kind = SK_CELL_TEXT, .text = sk_text_string(text)};
        return ok;
    }
    if (read_flag(reader, "true") || read_flag(reader, "false")) {
        *cell = (SkCell){.kind = SK_CELL_BOOL, .flag = first == 't'};
        return true;
    }
    cell->kind = SK_CELL_OBJECT;
    return read_handle(reader, &cell->object);
}

static const SkTarget *read_target(Reader *reader)
{
    if (!read_string(reader, &reader->texts[0]))
        return NULL;
    return sk_target_find(sk_text_string(&reader->texts[0]), NULL);
}

static bool read_line_end(Reader *reader)
{
    return read_word(reader, "\n") || read_word(reader, "\r\n") || reader->cursor == reader->end;
}

static bool read_call_end(Reader *reader)
{
    return read_word(reader, ")") && read_line_end(reader);
}

static bool read_parameter(Reader *reader)
{
    const SkTarget *target = read_target(reader);
    if (!target || !read_word(reader, ", ") || !read_string(reader, &reader->name))
        return false;
    const SkProperty *property =
        sk_target_find_property(target, sk_text_string(&reader->name), NULL);
    SkTuple tuple;
    for (tuple.count = 0; tuple.count < SK_MAX_CELLS && read_word(reader, ", "); tuple.count++) {
        if (!read_cell(reader, &tuple.cells[tuple.count], &reader->texts[tuple.count]))
            return false;
    }
    SkId id = reader->current[sk_target_index(target)];
    if (!property || sk_id_is_none(id) || !read_call_end(reader))
        return false;
    reader->has_failed = !sk_scene_set_tuple(reader->scene, id, property, &tuple, &reader->err);
    return true;
}

static bool read_bind(Reader *reader)
{
    const SkTarget *target = read_target(reader);
    SkId id = SK_NO_ID;
    if (!target || !read_word(reader, ", ") || !read_handle(reader, &id))
        return false;
    reader->current[sk_target_index(target)] = id;
    return sk_scene_target(reader->scene, id) == target && read_call_end(reader);
}

static bool read_gen(Reader *reader)
{
    const char *key = read_name(reader);
    const SkTarget *target = read_word(reader, " = skGen(") ? read_target(reader) : NULL;
    if (!target || !read_call_end(reader))
        return false;
    if (!sk_id_is_none(sk_scene_add(reader->scene, target, key, SK_NO_ID, &reader->err)))
        return true;
    /* Lua lets a global be used twice, or have a name that no key can. */
    reader->has_failed =
        sk_key_is_valid(key) && sk_id_is_none(sk_scene_find_key(reader->scene, key));
    return reader->has_failed;
}

static bool read_comment(Reader *reader)
{
    if (*reader->cursor == '[') /* It may be a long one. */
        return false;
    reader->cursor += strcspn(reader->cursor, "\r\n");
    return read_line_end(reader);
}

static bool read_line(Reader *reader)
{
    if (read_word(reader, "skParameter("))
        return read_parameter(reader);
    if (read_word(reader, "skBind("))
        return read_bind(reader);
    if (read_word(reader, "skCompile("))
        return read_call_end(reader);
    if (read_word(reader, "--"))
        return read_comment(reader);
    return read_line_end(reader) || read_gen(reader);
}

SkReadResult sk_read_lines(SkScene *scene, const SkText *script, SkReport *report)
{
    Reader reader = {
        .scene = scene,
        .cursor = sk_text_string(script),
        .end = sk_text_string(script) + script->length,
        .current = SK_NEW(SkId, sk_target_count()),
    };
    SkReadResult result = SK_READ_DONE;
    for (int line = 1; result == SK_READ_DONE && reader.cursor < reader.end; line++) {
        sk_scene_set_line(scene, line);
        if (!read_line(&reader)) {
            result = SK_READ_NEEDS_LUA;
        } else if (reader.has_failed) {
            SkWhere where = {.file = sk_scene_file(scene), .line = line};
            sk_report_add(report, SK_ERROR, where, "%s", reader.err.message);
            result = SK_READ_FAILED;
        }
    }
    sk_scene_set_line(scene, 0);
    for (size_t i = 0; i < SK_COUNT(reader.texts); i++)
        sk_text_release(&reader.texts[i]);
    sk_text_release(&reader.name);
    free(reader.current);
    return result;
}
