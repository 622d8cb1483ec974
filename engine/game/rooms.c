#include "game/rooms.h"

#include "scene/targets/room.h"

/* While a scene is edited, its walls may be hidden or not yet built, so rooms hide nothing. */
static void collect_rooms(SkWorld *world, SkDrawList *list)
{
    list->rooms.rooms.count = 0;
    if (sk_world_mode(world) == SK_WORLD_EDITING)
        return;
    size_t count = 0;
    const SkItem *items = sk_world_items(world, &sk_room_system, &count);
    for (size_t i = 0; i < count; i++) {
        if (sk_world_is_shown(world, items[i].id))
            SK_PUSH(&list->rooms.rooms, sk_world_matrix(world, items[i].id));
    }
}

/* An invisible portal is still an opening. */
static void collect_portals(SkWorld *world, SkDrawList *list)
{
    list->rooms.portals.count = 0;
    size_t count = 0;
    const SkItem *items = sk_world_items(world, &sk_portal_system, &count);
    for (size_t i = 0; i < count; i++) {
        const SkPortalNode *portal =
            sk_scene_data(sk_world_scene(world), items[i].id, &sk_portal_target);
        if (portal->is_open)
            SK_PUSH(&list->rooms.portals, sk_world_matrix(world, items[i].id));
    }
}

const SkSystem sk_room_system = {.target = &sk_room_target, .collect = collect_rooms};
const SkSystem sk_portal_system = {.target = &sk_portal_target, .collect = collect_portals};
