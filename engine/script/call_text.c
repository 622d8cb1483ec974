#include "script/call_text.h"

#include "core/number.h"
#include "scene/prefab.h"

static void write_escape(SkText *out, unsigned char byte)
{
    static const char meanings[] = "\"\\\n\r\t";
    static const char letters[] = "\"\\nrt";
    const char *meaning = strchr(meanings, byte);
    if (meaning)
        sk_text_printf(out, "\\%c", letters[meaning - meanings]);
    else
        sk_text_printf(out, "\\%03d", byte);
}

void sk_write_string(SkText *out, const char *text)
{
    sk_text_add_char(out, '"');
    const char *plain = text;
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7F)
            continue;
        sk_text_add_bytes(out, plain, (size_t)(text - plain));
        write_escape(out, byte);
        plain = text + 1;
    }
    sk_text_add_bytes(out, plain, (size_t)(text - plain));
    sk_text_add_char(out, '"');
}

void sk_write_handle(SkText *out, const SkScene *scene, SkId id)
{
    const char *inner_key = sk_part_inner_key(scene, id);
    if (!inner_key) {
        sk_text_add(out, sk_scene_key(scene, id) ? sk_scene_key(scene, id) : "nil");
        return;
    }
    sk_text_printf(out, "skPart(%s, ", sk_scene_key(scene, sk_part_instance(scene, id)));
    sk_write_string(out, inner_key);
    sk_text_add_char(out, ')');
}

static void open_call(SkText *out, const char *call, const SkTarget *target)
{
    sk_text_add(out, call);
    sk_write_string(out, target->name);
}

void sk_write_gen(SkText *out, const SkScene *scene, SkId id)
{
    sk_text_add(out, sk_scene_key(scene, id));
    open_call(out, " = skGen(", sk_scene_target(scene, id));
    sk_text_add_char(out, ')');
}

void sk_write_bind(SkText *out, const SkScene *scene, SkId id)
{
    open_call(out, "skBind(", sk_scene_target(scene, id));
    sk_text_add(out, ", ");
    sk_write_handle(out, scene, id);
    sk_text_add_char(out, ')');
}

void sk_write_cell(SkText *out, const SkScene *scene, const SkProperty *property,
                   const SkCell *cell)
{
    if (cell->kind == SK_CELL_NUMBER && property->type == SK_TYPE_INT)
        sk_text_printf(out, "%d", (int)cell->number);
    else if (cell->kind == SK_CELL_NUMBER)
        sk_text_add_float(out, (float)cell->number);
    else if (cell->kind == SK_CELL_BOOL)
        sk_text_add(out, cell->flag ? "true" : "false");
    else if (cell->kind == SK_CELL_TEXT)
        sk_write_string(out, cell->text);
    else
        sk_write_handle(out, scene, cell->kind == SK_CELL_OBJECT ? cell->object : SK_NO_ID);
}

void sk_write_parameter(SkText *out, const SkScene *scene, const SkTarget *target,
                        const SkProperty *property, const SkTuple *values)
{
    open_call(out, "skParameter(", target);
    sk_text_add(out, ", ");
    sk_write_string(out, property->name);
    for (int i = 0; i < values->count; i++) {
        sk_text_add(out, ", ");
        sk_write_cell(out, scene, property, &values->cells[i]);
    }
    sk_text_add_char(out, ')');
}
