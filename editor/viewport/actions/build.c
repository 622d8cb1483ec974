/* The Build menu. */
#include "editor/viewport/build/build.h"

#include "editor/model/properties.h"
#include "editor/viewport/actions/actions.h"
#include "editor/viewport/mover.h"

#include <math.h>

static bool is_chosen(const EdCall *call)
{
    return (int)ed_build_tool(call->user) == call->action->argument;
}

static bool choose(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_set_option(call->user, ED_OPTION_BUILD, call->action->argument);
    return true;
}

static bool is_building(const EdCall *call)
{
    return ed_build_tool(call->user) != ED_BUILD_OFF;
}

static bool flip_building(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_set_option(call->user, ED_OPTION_BUILD,
                           is_building(call) ? ED_BUILD_OFF : ED_BUILD_FORM);
    return true;
}

static bool snaps_to_vertices(const EdCall *call)
{
    return ed_viewport_option(call->user, ED_OPTION_VERTEX_SNAP);
}

static bool flip_vertex_snap(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_set_option(call->user, ED_OPTION_VERTEX_SNAP, !snaps_to_vertices(call));
    return true;
}

static bool has_nodes(const EdCall *call)
{
    return ed_viewport_movable(call->user)->count > 0;
}

static bool hollow(const EdCall *call, SkError *err)
{
    return ed_hollow_brushes(call->editor, ed_build_grid(call->user), err);
}

static bool subtract(const EdCall *call, SkError *err)
{
    return ed_subtract_brushes(call->editor, ed_build_grid(call->user), err);
}

/* Exactly `count` numbers, parted by spaces. */
static bool read_numbers(const char *text, double *numbers, int count, SkError *err)
{
    for (int i = 0; i < count; i++) {
        text += strspn(text, " ");
        size_t length = strcspn(text, " ");
        if (!length)
            return sk_fail(err, "it takes %d numbers, parted by spaces", count);
        char *word = sk_strndup(text, length - (text[length - 1] == ','));
        bool ok = ed_evaluate(word, &numbers[i], err);
        free(word);
        if (!ok)
            return false;
        text += length;
    }
    return !text[strspn(text, " ")] || sk_fail(err, "it takes only %d numbers", count);
}

static bool array(const EdCall *call, SkError *err)
{
    const SkIdList *nodes = ed_viewport_movable(call->user);
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = 0; i < nodes->count; i++)
        bounds = sk_bounds_union(bounds, ed_solid_bounds(call->editor, nodes->items[i]));
    char *offered = sk_format("3  %g 0 0", ed_snap(bounds.max.x - bounds.min.x, 1e-3F));
    const char *text = ed_ask_text(call->editor, "Array Copies",
                                   "The number of copies, then their step in X, Y and Z", offered);
    double numbers[4] = {0};
    bool ok = text && read_numbers(text, numbers, SK_COUNT(numbers), err);
    free(offered);
    if (!ok)
        return false;
    vec3s offset = {{(float)numbers[1], (float)numbers[2], (float)numbers[3]}};
    return ed_array_copies(call->editor, (int)fmax(0, fmin(numbers[0], 1e6)), offset, err);
}

#define MENU .menu = "Edit/Build"
#define TOOL(tool) MENU, .section = 31, .argument = (tool), .is_checked = is_chosen, .run = choose

static const EdAction actions[] = {
    {.name = "build.toggle",
     .label = "&Build with Brushes",
     .help = "Shows the tools that draw and cut brushes.",
     .icon = "brush",
     MENU,
     .section = 30,
     .keys = "Ctrl+B",
     .is_checked = is_building,
     .run = flip_building},
    {.name = "build.box", .label = "Draw Bo&x", .icon = "box", TOOL(ED_BUILD_FORM + SK_FORM_BOX)},
    {.name = "build.ramp",
     .label = "Draw &Ramp",
     .help = "It climbs the way that you drag.",
     .icon = "ramp",
     TOOL(ED_BUILD_FORM + SK_FORM_RAMP)},
    {.name = "build.stairs",
     .label = "Draw S&tairs",
     .help = "They climb the way that you drag, by at most 0.2 m a step.",
     .icon = "stairs",
     TOOL(ED_BUILD_FORM + SK_FORM_STAIRS)},
    {.name = "build.cylinder",
     .label = "Draw C&ylinder",
     .icon = "cylinder",
     TOOL(ED_BUILD_FORM + SK_FORM_CYLINDER)},
    {.name = "build.arch",
     .label = "Draw &Arch",
     .help = "It spans the longer side, and is as thick as the grid.",
     .icon = "arch",
     TOOL(ED_BUILD_FORM + SK_FORM_ARCH)},
    {.name = "build.reshape",
     .label = "R&eshape",
     .help = "Drag the faces, edges and vertices of the selected brushes.",
     .icon = "reshape",
     .keys = "V",
     TOOL(ED_BUILD_RESHAPE)},
    {.name = "build.vertex_move",
     .label = "Move by &Vertex",
     .help = "Drag the selection by one of its vertices, onto the grid or another vertex.",
     .icon = "move",
     .keys = "Shift+V",
     TOOL(ED_BUILD_VERTEX_MOVE)},
    {.name = "build.clip",
     .label = "&Clip",
     .help = "Cuts the selected brushes along a line.",
     .icon = "cut",
     .keys = "Shift+C",
     TOOL(ED_BUILD_CLIP)},
    {.name = "build.faces",
     .label = "Texture &Faces",
     .help = "Sets the material of faces, and how it lies on them.",
     .icon = "material",
     .keys = "Shift+T",
     TOOL(ED_BUILD_FACES)},
    {.name = "build.measure",
     .label = "&Measure",
     .icon = "measure",
     .keys = "Shift+M",
     TOOL(ED_BUILD_MEASURE)},
    {.name = "build.hollow",
     .label = "&Hollow",
     .help = "Turns the selected brushes into walls as thick as the grid.",
     .icon = "hollow",
     MENU,
     .section = 32,
     .is_enabled = has_nodes,
     .run = hollow},
    {.name = "build.subtract",
     .label = "&Subtract",
     .help = "Carves the selected brushes out of the others, and deletes them.",
     .icon = "subtract",
     MENU,
     .section = 32,
     .is_enabled = has_nodes,
     .run = subtract},
    {.name = "build.array",
     .label = "Array C&opies…",
     .help = "Repeats the selection in a row.",
     .icon = "array",
     MENU,
     .section = 32,
     .is_enabled = has_nodes,
     .run = array},
    {.name = "build.vertex_snap",
     .label = "S&nap to Vertices",
     .help = "The vertices of brushes attract the building tools.",
     .icon = "snap",
     MENU,
     .section = 33,
     .is_checked = snaps_to_vertices,
     .run = flip_vertex_snap},
};

const EdActionTable ed_build_actions = {actions, SK_COUNT(actions)};
