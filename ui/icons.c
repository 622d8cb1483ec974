/* Icons by name, rasterised the first time that each size is drawn. */
#include "ui/internal/window.h"

#include <stdlib.h>
#include <string.h>

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const UiIconEntry *)a)->icon->name, ((const UiIconEntry *)b)->icon->name);
}

void ui_app_add_icons(UiApp *app, const UiIcon *icons, size_t count)
{
    UiIconCache *cache = &app->icons;
    cache->entries =
        ui_reserve(cache->entries, &cache->capacity, cache->count + count, sizeof *cache->entries);
    for (size_t i = 0; i < count; i++)
        cache->entries[cache->count++] = (UiIconEntry){.icon = &icons[i]};
    qsort(cache->entries, cache->count, sizeof *cache->entries, compare_entries);
}

void ui_icon_cache_release(UiIconCache *cache)
{
    for (size_t i = 0; i < cache->count; i++) {
        for (UiIconMask *mask = cache->entries[i].masks, *next; mask; mask = next) {
            next = mask->next;
            free(mask);
        }
    }
    free(cache->entries);
    *cache = (UiIconCache){0};
}

static const UiIconMask *find_mask(UiIconCache *cache, const char *name, int size)
{
    UiIconEntry wanted = {.icon = &(UiIcon){.name = name}};
    UiIconEntry *entry =
        bsearch(&wanted, cache->entries, cache->count, sizeof wanted, compare_entries);
    if (!entry)
        return NULL;
    UiIconMask **link = &entry->masks;
    while (*link && (*link)->size != size)
        link = &(*link)->next;
    if (!*link) {
        *link = ui_allocate(sizeof **link + (size_t)size * (size_t)size);
        (*link)->size = size;
        ui_icon_rasterize(entry->icon, size, (*link)->coverage);
    }
    return *link;
}

void ui_paint_icon(UiPainter *painter, UiRect area, const char *icon, int size, UiColor color)
{
    UiRect square = {area.x + (area.width - size) / 2, area.y + (area.height - size) / 2, size,
                     size};
    if (!icon || ui_rect_is_empty(ui_rect_intersect(square, ui_paint_clip(painter))))
        return;
    const UiIconMask *mask = find_mask(&painter->control->app->icons, icon, size);
    if (mask)
        ui_paint_mask(painter, square, mask->coverage,
                      color ? color : ui_theme(painter->control)->text);
}
