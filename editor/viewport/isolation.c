#include "editor/model/selection.h"
#include "editor/viewport/state.h"
#include "scene/targets/import.h"
#include "scene/targets/light.h"

typedef enum Standing {
    APART,
    ABOVE,
    ISOLATED,
} Standing;

static void hide(EdViewport *viewport, SkId id)
{
    sk_world_set_flag(ed_world(viewport->editor), id, SK_EDITOR_HIDDEN, true);
    SK_PUSH(&viewport->isolated_away, id);
}

static void show_all(EdViewport *viewport)
{
    EdEditor *editor = viewport->editor;
    for (size_t i = 0; i < viewport->isolated_away.count; i++) {
        SkId id = viewport->isolated_away.items[i];
        if (sk_scene_has(ed_scene(editor), id))
            sk_world_set_flag(ed_world(editor), id, SK_EDITOR_HIDDEN,
                              ed_has_flag(editor, id, ED_HIDDEN));
    }
    viewport->isolated_away.count = 0;
}

void ed_isolation_apply(EdViewport *viewport)
{
    const SkScene *scene = ed_scene(viewport->editor);
    show_all(viewport);
    if (viewport->isolated.count == 0)
        return;

    Standing *standings = SK_NEW(Standing, sk_scene_slot_count(scene));
    for (size_t i = 0; i < viewport->isolated.count; i++) {
        SkId id = viewport->isolated.items[i];
        for (Standing standing = ISOLATED; sk_scene_has(scene, id); standing = ABOVE) {
            if (standings[id.index] < standing)
                standings[id.index] = standing;
            id = sk_scene_parent(scene, id);
        }
    }
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);) {
        Standing standing = standings[id.index];
        if (standing == APART && sk_scene_target(scene, id) != &sk_light_target)
            hide(viewport, id);
        id = (standing == ABOVE ? sk_scene_walk : sk_scene_walk_past)(scene, id, SK_NO_ID);
    }
    for (SkId id = sk_scene_first_of(scene, &sk_import_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id))
        hide(viewport, id);
    free(standings);
}
