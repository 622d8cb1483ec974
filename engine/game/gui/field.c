#include "game/gui/field.h"

#include "core/unicode.h"

#define SIDE_ROOM 0.5F /* Ems. */

static const char *text_of(const SkWidget *field)
{
    return field->node.text ? field->node.text : "";
}

static bool is_within_letter(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Bytes from the start. A script may have changed the text under it. */
static size_t caret_of(const SkWidget *field, const SkGuiFocus *focus)
{
    const char *text = text_of(field);
    size_t length = strlen(text);
    size_t caret = focus->after_caret < length ? length - focus->after_caret : 0;
    while (is_within_letter(text[caret]))
        caret++;
    return caret;
}

SkFieldView sk_field_view(const SkWidgets *widgets, const SkWidget *field, const SkGuiFocus *focus)
{
    float size = field->node.font_size * field->scale;
    SkRect window = sk_rect_inset(field->area, SIDE_ROOM * size, 0);
    size_t caret = sk_id_equal(field->id, focus->focused) ? caret_of(field, focus) : 0;
    float before = sk_text_width(sk_widget_typeface(widgets, field), text_of(field), caret) * size;
    float start = fminf(window.left, window.right - before);
    return (SkFieldView){window, start, start + before};
}

void sk_field_point(const SkWidgets *widgets, const SkWidget *field, SkGuiFocus *focus, float x)
{
    float ems =
        (x - sk_field_view(widgets, field, focus).start) / (field->node.font_size * field->scale);
    SkGlyphWalk walk = {.face = sk_widget_typeface(widgets, field), .at = text_of(field)};
    const char *caret = walk.at;
    while (*walk.at) {
        sk_glyph_walk_next(&walk);
        if ((walk.glyph.x + walk.width) / 2 < ems)
            caret = walk.at;
    }
    focus->after_caret = strlen(caret);
}

bool sk_field_takes(SkGuiInputKind kind)
{
    return kind == SK_GUI_LEFT || kind == SK_GUI_RIGHT || kind >= SK_GUI_BACKSPACE;
}

static bool has_room_for(const SkWidget *field, uint32_t letter)
{
    int count = 0;
    for (const char *at = text_of(field); *at; at++)
        count += !is_within_letter(*at);
    bool is_control = letter < ' ' || (letter >= 0x7F && letter < 0xA0);
    bool is_surrogate = letter >= 0xD800 && letter < 0xE000;
    return count < field->node.max_length && !is_control && !is_surrogate;
}

/* Puts a letter, or with 0 nothing, in place of the bytes between two places. */
static SkGuiEvent replace(const SkWidget *field, SkGuiFocus *focus, size_t from, size_t to,
                          uint32_t letter)
{
    if (from == to && !letter)
        return (SkGuiEvent){0};
    const char *text = text_of(field);
    sk_text_truncate(&focus->edited, 0);
    sk_text_add_bytes(&focus->edited, text, from);
    if (letter)
        sk_text_add_code_point(&focus->edited, letter);
    sk_text_add(&focus->edited, text + to);
    focus->after_caret = strlen(text + to);
    return (SkGuiEvent){SK_GUI_CHANGED, field->id, .text = sk_text_string(&focus->edited)};
}

SkGuiEvent sk_field_edit(const SkWidget *field, SkGuiFocus *focus, SkGuiInput input)
{
    const char *text = text_of(field);
    size_t length = strlen(text), caret = caret_of(field, focus);
    size_t before = caret - (caret > 0), after = caret + (caret < length);
    while (before > 0 && is_within_letter(text[before]))
        before--;
    while (is_within_letter(text[after]))
        after++;
    if (input.kind == SK_GUI_LETTER)
        return replace(field, focus, caret, caret,
                       has_room_for(field, input.letter) ? input.letter : 0);
    if (input.kind == SK_GUI_BACKSPACE)
        return replace(field, focus, before, caret, 0);
    if (input.kind == SK_GUI_DELETE)
        return replace(field, focus, caret, after, 0);
    const size_t carets[SK_GUI_INPUT_KIND_COUNT] = {
        [SK_GUI_LEFT] = before, [SK_GUI_RIGHT] = after, [SK_GUI_HOME] = 0, [SK_GUI_END] = length};
    focus->after_caret = length - carets[input.kind];
    return (SkGuiEvent){0};
}
