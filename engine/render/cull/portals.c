#include "render/cull/portals.h"

#include <math.h>

/* Metres by which a room's side may miss its wall. A portal or the eye this near to a room is in
 * it, and a thing this near to a side may be the wall itself. */
#define REACH 0.5F
/* Metres by which a thing may stick out of a room and be inside it, as feet sink into a floor. */
#define TOLERANCE 0.05F

enum {
    OUTSIDE = 0
};

static const SkBounds cube = {{{-1, -1, -1}}, {{1, 1, 1}}};

void sk_portals_release(SkPortals *portals)
{
    SK_RELEASE(&portals->rooms);
    SK_RELEASE(&portals->doorways);
    SK_RELEASE(&portals->sides);
}

static SkBounds grown(SkBounds bounds, float metres)
{
    return (SkBounds){glms_vec3_subs(bounds.min, metres), glms_vec3_adds(bounds.max, metres)};
}

static bool overlap(const SkBounds *a, const SkBounds *b)
{
    for (int i = 0; i < 3; i++) {
        if (a->min.raw[i] > b->max.raw[i] || a->max.raw[i] < b->min.raw[i])
            return false;
    }
    return true;
}

/* It may say yes of a box just off a turned room's edge. */
static bool touches(const SkRoomSight *room, SkBounds bounds)
{
    if (!overlap(&room->bounds, &bounds))
        return false;
    SkBounds local = sk_bounds_transformed(bounds, room->to_room);
    return overlap(&local, &cube);
}

static bool contains(const SkRoomSight *room, const SkBounds *part, SkBounds bounds)
{
    SkBounds local = sk_bounds_transformed(bounds, room->to_room);
    return glms_vec3_min(glms_vec3_sub(local.min, part->min)) >= 0 &&
           glms_vec3_min(glms_vec3_sub(part->max, local.max)) >= 0;
}

/* What is near a side that faces the eye may be the wall, whose outer face shows. */
static SkBounds core_of(mat4s matrix, mat4s to_room, vec3s eye)
{
    vec3s local_eye = glms_mat4_mulv3(to_room, eye, 1);
    SkBounds core;
    for (int i = 0; i < 3; i++) {
        float half_size = glms_vec3_norm(glms_vec3(matrix.col[i]));
        float clear = 1 - REACH / half_size;
        float loose = 1 + TOLERANCE / half_size;
        core.min.raw[i] = local_eye.raw[i] < -clear ? -clear : -loose;
        core.max.raw[i] = local_eye.raw[i] > clear ? clear : loose;
    }
    return core;
}

static bool is_indoors(const SkPortals *portals, SkBounds bounds)
{
    for (size_t i = OUTSIDE + 1; i < portals->rooms.count; i++) {
        const SkRoomSight *room = &portals->rooms.items[i];
        if (overlap(&room->bounds, &bounds) && contains(room, &cube, bounds))
            return true;
    }
    return false;
}

static SkCullRect common_part(SkCullRect a, SkCullRect b)
{
    return (SkCullRect){a.left > b.left ? a.left : b.left,
                        a.bottom > b.bottom ? a.bottom : b.bottom,
                        a.right < b.right ? a.right : b.right, a.top < b.top ? a.top : b.top};
}

/* Whether it had to grow. */
static bool widen(SkCullRect *rect, SkCullRect more)
{
    if (sk_cull_rect_is_empty(more))
        return false;
    SkCullRect old = sk_cull_rect_is_empty(*rect) ? more : *rect;
    SkCullRect wide = {old.left < more.left ? old.left : more.left,
                       old.bottom < more.bottom ? old.bottom : more.bottom,
                       old.right > more.right ? old.right : more.right,
                       old.top > more.top ? old.top : more.top};
    bool has_grown = memcmp(rect, &wide, sizeof wide) != 0;
    *rect = wide;
    return has_grown;
}

static void add_rooms(SkPortals *portals, const SkRooms *rooms, const SkCullScreen *screen)
{
    /* Sight starts at the near plane, whose corners may be in other rooms than the eye. */
    const SkView *view = &screen->view;
    float across = hypotf((float)screen->width, (float)screen->height) * screen->pixel_size / 2;
    SkBounds head =
        grown((SkBounds){view->eye, view->eye}, view->near_plane * hypotf(1, across) + REACH);
    SkCullRect whole = {0, 0, screen->width, screen->height};
    SK_PUSH(&portals->rooms, (SkRoomSight){0});
    for (size_t i = 0; i < rooms->rooms.count; i++) {
        mat4s matrix = rooms->rooms.items[i];
        SkBounds bounds = sk_bounds_transformed(cube, matrix);
        if (!(fabsf(glms_mat4_det(matrix)) > 1e-12F) ||
            !sk_frustum_meets_bounds(&screen->frustum, grown(bounds, 2 * REACH)))
            continue;
        SkRoomSight room = {.to_room = glms_mat4_inv(matrix), .bounds = bounds};
        room.core = core_of(matrix, room.to_room, view->eye);
        if (touches(&room, head))
            room.seen = whole;
        SK_PUSH(&portals->rooms, room);
    }
    if (!is_indoors(portals, head))
        portals->rooms.items[OUTSIDE].seen = whole;
}

/* Whether there is no room just beyond some corner of a portal, on either side. */
static bool leads_outside(const SkPortals *portals, mat4s portal)
{
    vec3s normal = glms_vec3_crossn(glms_vec3(portal.col[0]), glms_vec3(portal.col[2]));
    for (int i = 0; i < 8; i++) {
        /* Not the very corners, which often lie in the floor. */
        vec3s corner = {{i & 1 ? 0.8F : -0.8F, 0, i & 2 ? 0.8F : -0.8F}};
        vec3s point =
            glms_vec3_muladds(normal, i & 4 ? REACH : -REACH, glms_mat4_mulv3(portal, corner, 1));
        if (!is_indoors(portals, (SkBounds){point, point}))
            return true;
    }
    return false;
}

static void add_doorway(SkPortals *portals, mat4s portal, const SkCullScreen *screen)
{
    SkBounds bounds = sk_bounds_transformed((SkBounds){{{-1, 0, -1}}, {{1, 0, 1}}}, portal);
    if (!sk_frustum_meets_bounds(&screen->frustum, bounds))
        return;
    SkDoorway doorway = {sk_cull_screen_rect(screen, &bounds), (uint32_t)portals->sides.count, 0};
    for (uint32_t i = OUTSIDE + 1; i < portals->rooms.count; i++) {
        if (touches(&portals->rooms.items[i], grown(bounds, REACH)))
            SK_PUSH(&portals->sides, i);
    }
    if (leads_outside(portals, portal))
        SK_PUSH(&portals->sides, OUTSIDE);
    doorway.count = (uint32_t)portals->sides.count - doorway.first;
    SK_PUSH(&portals->doorways, doorway);
}

/* Whether any room can now be seen in more of the picture. */
static bool look_through(SkPortals *portals, const SkDoorway *doorway)
{
    const uint32_t *sides = portals->sides.items + doorway->first;
    SkCullRect through = {0};
    for (uint32_t i = 0; i < doorway->count; i++)
        widen(&through, common_part(portals->rooms.items[sides[i]].seen, doorway->rect));
    bool has_grown = false;
    for (uint32_t i = 0; i < doorway->count; i++)
        has_grown |= widen(&portals->rooms.items[sides[i]].seen, through);
    return has_grown;
}

void sk_portals_look(SkPortals *portals, const SkRooms *rooms, const SkCullScreen *screen)
{
    portals->rooms.count = portals->doorways.count = portals->sides.count = 0;
    if (rooms->rooms.count == 0 || screen->view.is_orthographic)
        return;
    add_rooms(portals, rooms, screen);
    for (size_t i = 0; i < rooms->portals.count; i++)
        add_doorway(portals, rooms->portals.items[i], screen);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < portals->doorways.count; i++)
            has_grown |= look_through(portals, &portals->doorways.items[i]);
    }
}

bool sk_portals_hide(const SkPortals *portals, const SkCullScreen *screen, const SkBounds *bounds)
{
    bool is_enclosed = false;
    for (size_t i = OUTSIDE + 1; i < portals->rooms.count && !is_enclosed; i++) {
        const SkRoomSight *room = &portals->rooms.items[i];
        is_enclosed = overlap(&room->bounds, bounds) && contains(room, &room->core, *bounds);
    }
    if (!is_enclosed)
        return false;
    SkCullRect rect = sk_cull_screen_rect(screen, bounds);
    for (size_t i = OUTSIDE + 1; i < portals->rooms.count; i++) {
        const SkRoomSight *room = &portals->rooms.items[i];
        if (!sk_cull_rect_is_empty(common_part(room->seen, rect)) && touches(room, *bounds))
            return false;
    }
    return true;
}
