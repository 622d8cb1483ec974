#include "render/draw_list.h"

#include "render/cull/culler.h"

#include <assert.h>

void sk_draw_list_init(SkDrawList *list)
{
    *list = (SkDrawList){.atmosphere = sk_default_atmosphere()};
}

void sk_draw_list_release(SkDrawList *list)
{
    SK_RELEASE(&list->lights);
    SK_RELEASE(&list->particles);
    SK_RELEASE(&list->levels);
    SK_RELEASE(&list->rooms.rooms);
    SK_RELEASE(&list->rooms.portals);
    SK_RELEASE(&list->post_layers);
    SK_RELEASE(&list->draws);
    SK_RELEASE(&list->free_ids);
    SK_RELEASE(&list->changed);
    SK_RELEASE(&list->outlined);
    SK_RELEASE(&list->was_shown);
    SK_RELEASE(&list->is_changed);
    sk_culler_destroy(list->culler);
    *list = (SkDrawList){0};
}

static SkDrawId take_id(SkDrawList *list)
{
    if (list->free_ids.count > 0)
        return list->free_ids.items[--list->free_ids.count];
    size_t id = list->draws.count > 0 ? list->draws.count : 1;
    SK_RESIZE(&list->draws, id + 1);
    SK_RESIZE(&list->was_shown, id + 1);
    SK_RESIZE(&list->is_changed, id + 1);
    return (SkDrawId)id;
}

SkDrawId sk_draw_list_add(SkDrawList *list, const SkDraw *draw)
{
    assert(draw->mesh);
    SkDraw copy = *draw; /* It may be one of the list's own, which growing would move. */
    SkDrawId id = take_id(list);
    *sk_draw_list_edit(list, id) = copy;
    return id;
}

SkDraw *sk_draw_list_edit(SkDrawList *list, SkDrawId id)
{
    assert(id > 0 && id < list->draws.count);
    if (!list->is_changed.items[id]) {
        list->is_changed.items[id] = true;
        SK_PUSH(&list->changed, id);
    }
    return &list->draws.items[id];
}

void sk_draw_list_remove(SkDrawList *list, SkDrawId id)
{
    SkDraw *draw = sk_draw_list_edit(list, id);
    assert(draw->mesh);
    *draw = (SkDraw){0};
    SK_PUSH(&list->free_ids, id);
}

void sk_draw_list_forget_changes(SkDrawList *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->outlined.count; i++) {
        if (!list->is_changed.items[list->outlined.items[i]])
            list->outlined.items[kept++] = list->outlined.items[i];
    }
    list->outlined.count = kept;
    for (size_t i = 0; i < list->changed.count; i++) {
        SkDrawId id = list->changed.items[i];
        const SkDraw *draw = &list->draws.items[id];
        bool is_shown = sk_draw_is_shown(draw);
        if (is_shown && draw->flags & SK_DRAW_OUTLINED)
            SK_PUSH(&list->outlined, id);
        list->shown_count = list->shown_count + is_shown - list->was_shown.items[id];
        list->was_shown.items[id] = is_shown;
        list->is_changed.items[id] = false;
    }
    list->changed.count = 0;
}

bool sk_draw_is_blended(const SkDraw *draw)
{
    return draw->tint.w < 1.0F || (draw->material && draw->material->alpha_mode == SK_ALPHA_BLEND);
}

bool sk_draw_can_occlude(const SkDraw *draw)
{
    bool is_opaque = !draw->material || draw->material->alpha_mode == SK_ALPHA_OPAQUE;
    return is_opaque && draw->tint.w >= 1.0F && !draw->joints && !draw->morph_weights;
}
