#include "editor/viewport/arrange.h"

#include "editor/model/selection.h"
#include "editor/viewport/actions/actions.h"

enum {
    EDGES_PER_AXIS = ED_EDGE_MAX + 1
};

static bool has_one(const EdCall *call)
{
    return ed_viewport_movable(call->user)->count >= 1;
}

static bool has_two(const EdCall *call)
{
    return ed_viewport_movable(call->user)->count >= 2;
}

static bool has_three(const EdCall *call)
{
    return ed_viewport_movable(call->user)->count >= 3;
}

static bool drop(const EdCall *call, SkError *err)
{
    return ed_drop_to_surface(call->user, err);
}

static bool snap(const EdCall *call, SkError *err)
{
    return ed_snap_to_grid(call->user, err);
}

static bool align_to_view(const EdCall *call, SkError *err)
{
    return ed_align_to_view(call->user, SK_LAST(ed_viewport_movable(call->user)), err);
}

static bool align(const EdCall *call, SkError *err)
{
    int argument = call->action->argument;
    return ed_align(call->user, argument / EDGES_PER_AXIS, (EdEdge)(argument % EDGES_PER_AXIS),
                    err);
}

static bool distribute(const EdCall *call, SkError *err)
{
    return ed_distribute(call->user, call->action->argument, err);
}

#define ALIGN(id, text, axis, edge)                                                        \
    {                                                                                      \
        .name = "arrange.align_" id, .label = (text), .menu = "Edit/Align", .section = 30, \
        .argument = EDGES_PER_AXIS * (axis) + (edge), .is_enabled = has_two, .run = align  \
    }
#define DISTRIBUTE(id, text, axis)                                                              \
    {                                                                                           \
        .name = "arrange.distribute_" id, .label = (text), .menu = "Edit/Align", .section = 30, \
        .argument = (axis), .is_enabled = has_three, .run = distribute                          \
    }

static const EdAction actions[] = {
    {.name = "arrange.drop",
     .label = "Drop to &Surface",
     .help = "Rests each node on what is under it.",
     .icon = "drop",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "End",
     .is_enabled = has_one,
     .run = drop},
    {.name = "arrange.snap",
     .label = "Snap to G&rid",
     .menu = "Edit/Arrange",
     .section = 30,
     .is_enabled = has_one,
     .run = snap},
    {.name = "arrange.align_to_view",
     .label = "Align to &View",
     .help = "Puts a camera, a light or any node where the view is, facing the same way.",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "Ctrl+Shift+F",
     .is_enabled = has_one,
     .run = align_to_view},
    ALIGN("left", "Left (-X)", 0, ED_EDGE_MIN),
    ALIGN("centre_x", "Centre on X", 0, ED_EDGE_CENTRE),
    ALIGN("right", "Right (+X)", 0, ED_EDGE_MAX),
    ALIGN("front", "Front (-Y)", 1, ED_EDGE_MIN),
    ALIGN("centre_y", "Centre on Y", 1, ED_EDGE_CENTRE),
    ALIGN("back", "Back (+Y)", 1, ED_EDGE_MAX),
    ALIGN("bottom", "Bottom (-Z)", 2, ED_EDGE_MIN),
    ALIGN("centre_z", "Centre on Z", 2, ED_EDGE_CENTRE),
    ALIGN("top", "Top (+Z)", 2, ED_EDGE_MAX),
    DISTRIBUTE("x", "Distribute Along X", 0),
    DISTRIBUTE("y", "Distribute Along Y", 1),
    DISTRIBUTE("z", "Distribute Along Z", 2),
};

const EdActionTable ed_arrange_actions = {actions, SK_COUNT(actions)};
