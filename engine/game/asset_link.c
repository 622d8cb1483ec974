#include "game/world_state.h"

static SkAsset *ask_for(SkWorld *world, const SkAssetKind *kind, const char *path)
{
    /* A run would not repeat if a file that the game asks for came at some later step. */
    if (world->def.loads_in_background && !world->is_stepping)
        return sk_assets_request(world->def.assets, kind, world->folder, path);
    return sk_assets_get(world->def.assets, kind, world->folder, path);
}

bool sk_asset_link_update(SkAssetLink *link, SkWorld *world, const SkAssetKind *kind,
                          const char *path)
{
    if (!sk_equal(link->path, path)) {
        SkAsset *asset = path && *path ? ask_for(world, kind, path) : NULL;
        sk_asset_link_release(link);
        link->asset = asset;
        link->path = sk_strdup(path);
    } else if (!link->asset || link->revision == sk_asset_revision(link->asset)) {
        return false;
    } else {
        sk_world_note_edit(world);
    }
    link->revision = link->asset ? sk_asset_revision(link->asset) : 0;
    return true;
}

void sk_asset_link_release(SkAssetLink *link)
{
    sk_asset_drop(link->asset);
    free(link->path);
    *link = (SkAssetLink){0};
}

const void *sk_asset_link_data(const SkAssetLink *link)
{
    return link->asset ? sk_asset_data(link->asset) : NULL;
}

void sk_asset_link_report(const SkAssetLink *link, SkWorld *world, SkId id, const char *parameter,
                          SkReport *report)
{
    if (!link->asset)
        return;
    const SkProperty *property =
        sk_target_find_property(sk_scene_target(world->scene, id), parameter, NULL);
    sk_asset_report(link->asset, sk_scene_where(world->scene, id, property), report);
}
