#include "scene/value.h"

#include "core/text.h"

static bool cell_equal(const SkCell *a, const SkCell *b)
{
    if (a->kind != b->kind)
        return false;
    switch (a->kind) {
    case SK_CELL_BOOL:
        return a->flag == b->flag;
    case SK_CELL_NUMBER:
        return a->number == b->number;
    case SK_CELL_TEXT:
        return sk_equal(a->text, b->text);
    case SK_CELL_OBJECT:
        return sk_id_equal(a->object, b->object);
    default:
        return true;
    }
}

bool sk_tuple_equal(const SkTuple *a, const SkTuple *b)
{
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++) {
        if (!cell_equal(&a->cells[i], &b->cells[i]))
            return false;
    }
    return true;
}

void sk_list_add(SkList *list, const SkTuple *entry)
{
    SkTuple copy = *entry;
    for (int i = 0; i < copy.count; i++) {
        SkCell *cell = &copy.cells[i];
        if (cell->kind == SK_CELL_TEXT)
            cell->text = sk_strdup(cell->text ? cell->text : "");
        else if (cell->kind == SK_CELL_NUMBER) /* As it will be after a save and a load. */
            cell->number = (float)cell->number;
    }
    SK_PUSH(list, copy);
}

void sk_list_release(SkList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const SkTuple *entry = &list->items[i];
        for (int j = 0; j < entry->count; j++) {
            if (entry->cells[j].kind == SK_CELL_TEXT)
                free((void *)entry->cells[j].text);
        }
    }
    SK_RELEASE(list);
}
