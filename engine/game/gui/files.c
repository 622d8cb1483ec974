/* The fonts and pictures that widgets name. */
#include "game/gui/state.h"

typedef struct FileItem {
    SkItem item;
    SkAssetLink file;
} FileItem;

static bool is_image(SkWorld *world, const FileItem *item)
{
    return sk_widget_kind(sk_scene_target(sk_world_scene(world), item->item.id)) == SK_WIDGET_IMAGE;
}

static bool refresh(SkWorld *world, void *data)
{
    FileItem *item = data;
    const SkWidgetNode *node = sk_widget_node(sk_world_scene(world), item->item.id);
    if (is_image(world, item))
        sk_asset_link_update(&item->file, world, &sk_image_kind, node->file);
    else
        sk_asset_link_update(&item->file, world, &sk_font_kind, node->font);
    return false;
}

static void release(SkWorld *world, void *item)
{
    (void)world;
    sk_asset_link_release(&((FileItem *)item)->file);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const FileItem *item = data;
    sk_asset_link_report(&item->file, world, item->item.id, is_image(world, item) ? "file" : "font",
                         report);
}

#define FILE_SYSTEM(kind)                                                                       \
    {                                                                                           \
        .target = &sk_widget_targets[kind], .item_size = sizeof(FileItem), .uses_assets = true, \
        .refresh = refresh, .release = release, .check = check                                  \
    }

const SkSystem sk_gui_root_system = FILE_SYSTEM(SK_WIDGET_ROOT);
const SkSystem sk_gui_image_system = FILE_SYSTEM(SK_WIDGET_IMAGE);
const SkSystem sk_gui_text_system = FILE_SYSTEM(SK_WIDGET_TEXT);

const void *sk_widget_file(SkWorld *world, SkWidgetKind kind, SkId id)
{
    static const SkSystem *const systems[SK_WIDGET_KIND_COUNT] = {
        [SK_WIDGET_ROOT] = &sk_gui_root_system,
        [SK_WIDGET_IMAGE] = &sk_gui_image_system,
        [SK_WIDGET_TEXT] = &sk_gui_text_system,
    };
    const FileItem *item = systems[kind] ? sk_world_item(world, systems[kind], id) : NULL;
    return item ? sk_asset_link_data(&item->file) : NULL;
}

void sk_gui_list_roots(SkWorld *world, SkIdList *roots)
{
    size_t count;
    const FileItem *items = sk_world_items(world, &sk_gui_root_system, &count);
    /* The last list is kept if it can be: it is in order already, and sorting allocates. */
    bool is_same = roots->count == count;
    for (size_t i = 0; is_same && i < count; i++)
        is_same = sk_world_item(world, &sk_gui_root_system, roots->items[i]) != NULL;
    if (!is_same)
        roots->count = 0;
    for (size_t i = 0; !is_same && i < count; i++)
        SK_PUSH(roots, items[i].item.id);
    sk_scene_sort(sk_world_scene(world), roots->items, roots->count);
}
