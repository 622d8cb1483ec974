/* Picking up and putting down the terrain brushes. */
#include "scene/targets/terrain.h"
#include "editor/model/selection.h"
#include "editor/viewport/actions/actions.h"
#include "editor/viewport/sculpting.h"

static SkId first_terrain(const SkScene *scene)
{
    SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID);
    while (!sk_id_is_none(id) && !sk_scene_data(scene, id, &sk_terrain_target))
        id = sk_scene_walk(scene, id, SK_NO_ID);
    return id;
}

static bool is_in_hand(const EdCall *call)
{
    return (int)ed_viewport_sculpt(call->user)->mode == call->action->argument &&
           !sk_id_is_none(ed_selected_terrain(call->editor));
}

static bool toggle(const EdCall *call, SkError *err)
{
    EdSculptMode mode = is_in_hand(call) ? ED_SCULPT_OFF : (EdSculptMode)call->action->argument;
    if (sk_id_is_none(ed_selected_terrain(call->editor))) {
        SkId terrain = first_terrain(ed_scene(call->editor));
        if (sk_id_is_none(terrain))
            return sk_fail(err, "the scene has no terrain: add one from the Add menu");
        ed_select(call->editor, terrain, ED_SELECT_ONLY);
    }
    ed_viewport_sculpt(call->user)->mode = mode;
    ed_viewport_invalidate(call->user);
    return true;
}

#define BRUSH(name_, label_, mode, help_)                                                     \
    {                                                                                         \
        .name = "terrain." name_, .label = (label_), .help = (help_), .menu = "Edit/Terrain", \
        .section = 90, .argument = (mode), .is_checked = is_in_hand, .run = toggle            \
    }

static const EdAction rows[] = {
    BRUSH("raise", "&Raise", ED_SCULPT_RAISE, "Lifts the ground. Shift lowers it."),
    BRUSH("lower", "&Lower", ED_SCULPT_LOWER, "Digs the ground. Shift raises it."),
    BRUSH("smooth", "&Smooth", ED_SCULPT_SMOOTH, "Evens out bumps. Shift adds them."),
    BRUSH("flatten", "&Flatten", ED_SCULPT_FLATTEN,
          "Levels the ground at the height where the stroke begins. Shift smooths."),
    BRUSH("noise", "&Noise", ED_SCULPT_NOISE, "Roughens the ground. Shift smooths."),
    BRUSH("paint", "&Paint", ED_SCULPT_PAINT, "Paints the chosen layer. Shift paints the first."),
    BRUSH("scatter", "S&catter", ED_SCULPT_SCATTER, "Strews the chosen props. Shift clears them."),
    BRUSH("clear", "Cl&ear", ED_SCULPT_CLEAR, "Takes the chosen props away. Shift strews them."),
};

const EdActionTable ed_terrain_actions = {rows, SK_COUNT(rows)};
