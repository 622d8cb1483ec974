#include "editor/model/debug/outline.h"

#include "core/random.h"

void ed_outline_clear(EdOutline *outline)
{
    for (size_t i = 0; i < outline->rows.count; i++) {
        free(outline->rows.items[i].name);
        free(outline->rows.items[i].text);
        free(outline->rows.items[i].key);
    }
    SK_RELEASE(&outline->rows);
    SK_RELEASE(&outline->places);
    outline->revision++;
}

/* Two locals may have one name, so the count of such siblings comes into it. */
static uint64_t make_item(const EdOutline *outline, const EdOutlineRow *parent, const char *name)
{
    uint64_t parts[] = {parent->item, sk_hash(name, strlen(name)), 0};
    for (size_t at = parent->first_child; at; at = outline->rows.items[at - 1].next)
        parts[2] += strcmp(outline->rows.items[at - 1].name, name) == 0;
    return sk_hash(parts, sizeof parts);
}

size_t ed_outline_add(EdOutline *outline, size_t parent, const char *name, const char *text,
                      const char *key)
{
    if (outline->rows.count == 0)
        SK_PUSH(&outline->rows, (EdOutlineRow){0});
    uint64_t item =
        key ? sk_hash(key, strlen(key)) : make_item(outline, &outline->rows.items[parent], name);
    SK_PUSH(&outline->rows, (EdOutlineRow){.item = item ? item : 1,
                                           .name = sk_strdup(name),
                                           .text = sk_strdup(text),
                                           .key = sk_strdup(key)});
    EdOutlineRow *above = &outline->rows.items[parent];
    if (above->last_child)
        outline->rows.items[above->last_child - 1].next = outline->rows.count;
    else
        above->first_child = outline->rows.count;
    above->last_child = outline->rows.count;
    return outline->rows.count - 1;
}

static int compare_places(const void *first, const void *second)
{
    uint64_t a = ((const EdOutlinePlace *)first)->item;
    uint64_t b = ((const EdOutlinePlace *)second)->item;
    return (a > b) - (a < b);
}

void ed_outline_finish(EdOutline *outline)
{
    for (size_t i = outline->places.count; i < outline->rows.count; i++)
        SK_PUSH(&outline->places, (EdOutlinePlace){outline->rows.items[i].item, i});
    if (outline->places.count > 0)
        qsort(outline->places.items, outline->places.count, sizeof(EdOutlinePlace), compare_places);
    outline->revision++;
}

EdOutlineRow *ed_outline_find(const EdOutline *outline, uint64_t item)
{
    if (outline->places.count == 0)
        return NULL;
    const EdOutlinePlace *place = bsearch(&(EdOutlinePlace){.item = item}, outline->places.items,
                                          outline->places.count, sizeof *place, compare_places);
    return place ? &outline->rows.items[place->index] : NULL;
}

/* Of rows that share an item only one is shown, or a walk by items could go round for ever. */
static uint64_t first_shown(const EdOutline *outline, size_t at)
{
    for (; at; at = outline->rows.items[at - 1].next) {
        const EdOutlineRow *row = &outline->rows.items[at - 1];
        if (ed_outline_find(outline, row->item) == row)
            return row->item;
    }
    return 0;
}

uint64_t ed_outline_first_child(const EdOutline *outline, uint64_t item)
{
    const EdOutlineRow *row = ed_outline_find(outline, item);
    return row ? first_shown(outline, row->first_child) : 0;
}

uint64_t ed_outline_next(const EdOutline *outline, uint64_t item)
{
    const EdOutlineRow *row = ed_outline_find(outline, item);
    return row ? first_shown(outline, row->next) : 0;
}
