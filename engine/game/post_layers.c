#include "game/post_layers.h"

#include "scene/targets/post.h"

_Static_assert((int)SK_POST_TYPE_CUSTOM == (int)SK_POST_CUSTOM, "types and kinds share an order");

typedef struct PostItem {
    SkItem item;
    SkAssetLink shader;
} PostItem;

static const SkPostObject *object_of(SkWorld *world, SkId id)
{
    return sk_scene_data(sk_world_scene(world), id, &sk_post_target);
}

static bool refresh(SkWorld *world, void *data)
{
    PostItem *item = data;
    const SkPostObject *post = object_of(world, item->item.id);
    const char *file = post->type == SK_POST_TYPE_CUSTOM ? post->file : NULL;
    sk_asset_link_update(&item->shader, world, &sk_text_kind, file);
    return false;
}

static void release(SkWorld *world, void *data)
{
    (void)world;
    sk_asset_link_release(&((PostItem *)data)->shader);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    PostItem *item = data;
    sk_asset_link_report(&item->shader, world, item->item.id, "file", report);
}

static SkPostLayer layer_of(const SkPostObject *post)
{
    return (SkPostLayer){
        .kind = (SkPostKind)post->type,
        .blend = post->blend,
        .opacity = post->opacity,
        .strength = post->strength,
        .radius = post->radius,
        .threshold = post->threshold,
        .spread = post->spread,
        .curve = post->curve,
        .exposure = post->exposure,
        .centre = post->centre,
        .reach = post->reach,
        .contrast = post->contrast,
        .saturation = post->saturation,
        .vignette = post->vignette,
        .tint = sk_color_to_linear(post->tint),
        .lift = sk_color_to_linear(post->lift),
        .values = post->values,
    };
}

static void collect(SkWorld *world, SkDrawList *list)
{
    const SkScene *scene = sk_world_scene(world);
    for (SkId id = sk_scene_first_of(scene, &sk_post_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        const SkPostObject *post = object_of(world, id);
        if (!post->is_enabled || post->opacity == 0)
            continue;
        SkPostLayer layer = layer_of(post);
        if (layer.kind == SK_POST_CUSTOM) {
            const PostItem *item = sk_world_item(world, &sk_post_system, id);
            layer.source = sk_asset_link_data(&item->shader);
            if (!layer.source)
                continue;
            layer.file = sk_asset_found_path(item->shader.asset);
        }
        SK_PUSH(&list->post_layers, layer);
    }
}

const SkSystem sk_post_system = {
    .target = &sk_post_target,
    .item_size = sizeof(PostItem),
    .uses_assets = true,
    .refresh = refresh,
    .release = release,
    .check = check,
    .collect = collect,
};
