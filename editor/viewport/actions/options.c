/* An action for each switch of options.h, and for each value of a choice. */
#include "editor/model/selection.h"
#include "editor/viewport/actions/actions.h"
#include "editor/viewport/picture.h"

/* An action's argument holds the option and a value. */
enum {
    VALUES_PER_OPTION = 100
};

static EdOption option_of(const EdCall *call)
{
    return (EdOption)(call->action->argument / VALUES_PER_OPTION);
}

static int value_of(const EdCall *call)
{
    return call->action->argument % VALUES_PER_OPTION;
}

static bool has_value(const EdCall *call)
{
    if (option_of(call) == ED_OPTION_GIZMO && ed_viewport_option(call->user, ED_OPTION_BUILD))
        return false;
    return ed_viewport_option(call->user, option_of(call)) == value_of(call);
}

static bool choose(const EdCall *call, SkError *err)
{
    const SkRenderer *renderer = ed_viewport_renderer(call->user);
    if (option_of(call) == ED_OPTION_PATH && renderer &&
        !sk_renderer_supports(renderer, (SkRenderPath)value_of(call), err))
        return false;
    ed_viewport_set_option(call->user, option_of(call), value_of(call));
    return true;
}

static bool flip(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_set_option(call->user, option_of(call), !has_value(call));
    return true;
}

/* A switch that needs a node can always be turned off. */
static bool is_on_or_has_node(const EdCall *call)
{
    return has_value(call) || sk_scene_node(ed_scene(call->editor), ed_primary(call->editor));
}

static bool step_grid(const EdCall *call, SkError *err)
{
    (void)err;
    int step = ed_viewport_option(call->user, ED_OPTION_GRID_STEP) + call->action->argument;
    if (step >= 0 && step < ed_option_value_count(ED_OPTION_GRID_STEP))
        ed_viewport_set_option(call->user, ED_OPTION_GRID_STEP, step);
    return true;
}

#define SWITCH(option) \
    .argument = ED_OPTION_##option * VALUES_PER_OPTION + 1, .is_checked = has_value, .run = flip
#define VALUE(option, value)                                                               \
    .argument = ED_OPTION_##option * VALUES_PER_OPTION + (value), .is_checked = has_value, \
    .run = choose
#define CHOICE(id, text, submenu, option, value)                                     \
    {                                                                                \
        .name = "view." id, .label = (text), .menu = "View/" submenu, .section = 40, \
        VALUE(option, value)                                                         \
    }

static const EdAction actions[] = {
    {.name = "view.four_views",
     .label = "Four &Views",
     .help = "Shows the perspective, top, front and side views at once.",
     .icon = "four-views",
     .menu = "View",
     .section = 10,
     .keys = "4",
     SWITCH(FOUR_VIEWS)},
    {.name = "view.follow",
     .label = "F&ollow Selection",
     .help = "Moves the view along with the selected node.",
     .menu = "View",
     .section = 10,
     .is_enabled = is_on_or_has_node,
     SWITCH(FOLLOW)},
    {.name = "view.isolate",
     .label = "&Isolate Selection",
     .help = "Hides everything else until it is switched off.",
     .menu = "View",
     .section = 10,
     .keys = "Shift+H",
     .is_enabled = is_on_or_has_node,
     SWITCH(ISOLATE)},

    {.name = "sound.hear",
     .label = "&Hear the Scene While Editing",
     .help = "Plays the scene's sounds with the timeline, as they are heard from the view.",
     .icon = "sound",
     .menu = "Play",
     .section = 35,
     SWITCH(HEAR)},
    {.name = "sound.mute", .label = "Mu&te the Game", .menu = "Play", .section = 35, SWITCH(MUTE)},

    {.name = "tool.select",
     .label = "&Select",
     .icon = "select",
     .menu = "View/Tool",
     .section = 20,
     .keys = "Q",
     VALUE(GIZMO, ED_GIZMO_NONE)},
    {.name = "tool.move",
     .label = "&Move",
     .help = "Drag a handle, or the node itself over surfaces. Shift moves a copy.",
     .icon = "move",
     .menu = "View/Tool",
     .section = 20,
     .keys = "W",
     VALUE(GIZMO, ED_GIZMO_MOVE)},
    {.name = "tool.rotate",
     .label = "&Rotate",
     .icon = "rotate",
     .menu = "View/Tool",
     .section = 20,
     .keys = "E",
     VALUE(GIZMO, ED_GIZMO_ROTATE)},
    {.name = "tool.scale",
     .label = "S&cale",
     .icon = "scale",
     .menu = "View/Tool",
     .section = 20,
     .keys = "R",
     VALUE(GIZMO, ED_GIZMO_SCALE)},
    {.name = "tool.local_axes",
     .label = "&Local Axes",
     .help = "Turns the handles with the node, instead of along the world's axes.",
     .icon = "local",
     .menu = "View/Tool",
     .section = 20,
     .keys = "X",
     SWITCH(LOCAL_AXES)},
    {.name = "tool.snap",
     .label = "S&nap",
     .help = "Moves by the grid and turns by steps. Holding Ctrl does the opposite.",
     .icon = "snap",
     .menu = "View/Tool",
     .section = 20,
     .keys = "Y",
     SWITCH(SNAP)},
    {.name = "tool.finer_grid",
     .label = "&Finer Grid",
     .menu = "View/Tool",
     .section = 20,
     .keys = "[",
     .argument = -1,
     .run = step_grid},
    {.name = "tool.coarser_grid",
     .label = "C&oarser Grid",
     .menu = "View/Tool",
     .section = 20,
     .keys = "]",
     .argument = 1,
     .run = step_grid},
    {.name = "tool.pick_bone",
     .label = "&Attach to Bone",
     .help = "Shows every skeleton; a click on a bone hangs the selection on it.",
     .icon = "bone",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "B",
     .is_enabled = is_on_or_has_node,
     SWITCH(PICK_BONE)},
    {.name = "tool.draw_route",
     .label = "Draw R&oute",
     .help = "Each click adds a waypoint to the selected route, or to that of the selected actor.",
     .icon = "route",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "P",
     SWITCH(DRAW_ROUTE)},

    {.name = "view.grid",
     .label = "&Grid",
     .icon = "grid",
     .menu = "View/Show",
     .section = 30,
     .keys = "G",
     SWITCH(GRID)},
    {.name = "view.icons", .label = "&Icons", .menu = "View/Show", .section = 30, SWITCH(ICONS)},
    {.name = "view.gui",
     .label = "G&UI",
     .help = "Shows the game's visible menus and HUD. One that is selected always shows.",
     .menu = "View/Show",
     .section = 30,
     SWITCH(GUI)},
    {.name = "view.skeletons",
     .label = "S&keletons",
     .menu = "View/Show",
     .section = 30,
     SWITCH(SKELETONS)},
    {.name = "view.navigation",
     .label = "&Navigation Mesh",
     .help = "Shows where the selected actor can walk, or else a default humanoid.",
     .menu = "View/Show",
     .section = 30,
     .keys = "N",
     SWITCH(NAVIGATION)},
    {.name = "view.colliders",
     .label = "&Colliders and Joints",
     .menu = "View/Show",
     .section = 30,
     SWITCH(COLLIDERS)},
    {.name = "view.post",
     .label = "&Post Effects",
     .menu = "View/Show",
     .section = 30,
     SWITCH(POST)},
    {.name = "view.statistics",
     .label = "Frame &Statistics",
     .menu = "View/Show",
     .section = 30,
     SWITCH(STATISTICS)},

    CHOICE("lit", "&Lit", "Shading", SHADING, SK_SHADING_LIT),
    CHOICE("unlit", "&Unlit", "Shading", SHADING, SK_SHADING_UNLIT),
    CHOICE("wireframe", "&Wireframe", "Shading", SHADING, SK_SHADING_WIREFRAME),
    CHOICE("quality_low", "&Low", "Quality", QUALITY, SK_QUALITY_LOW),
    CHOICE("quality_medium", "&Medium", "Quality", QUALITY, SK_QUALITY_MEDIUM),
    CHOICE("quality_high", "&High", "Quality", QUALITY, SK_QUALITY_HIGH),
    CHOICE("path_automatic", "&Automatic", "Renderer", PATH, SK_PATH_AUTOMATIC),
    CHOICE("path_deferred", "&Deferred", "Renderer", PATH, SK_PATH_DEFERRED),
    CHOICE("path_forward", "&Forward", "Renderer", PATH, SK_PATH_FORWARD),
    CHOICE("path_fixed", "Fi&xed Function", "Renderer", PATH, SK_PATH_FIXED),
    CHOICE("debug_none", "&Off", "Debug View", DEBUG, SK_DEBUG_NONE),
    CHOICE("debug_albedo", "&Albedo", "Debug View", DEBUG, SK_DEBUG_ALBEDO),
    CHOICE("debug_normals", "&Normals", "Debug View", DEBUG, SK_DEBUG_NORMALS),
    CHOICE("debug_surface", "&Roughness and Metalness", "Debug View", DEBUG, SK_DEBUG_SURFACE),
    CHOICE("debug_depth", "&Depth", "Debug View", DEBUG, SK_DEBUG_DEPTH),
    CHOICE("debug_cascades", "&Shadow Cascades", "Debug View", DEBUG, SK_DEBUG_CASCADES),
    CHOICE("debug_bounds", "&Bounds", "Debug View", DEBUG, SK_DEBUG_BOUNDS),
    CHOICE("debug_culled", "&Culled", "Debug View", DEBUG, SK_DEBUG_CULLED),
};

const EdActionTable ed_option_actions = {actions, SK_COUNT(actions)};
