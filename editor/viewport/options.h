/* The viewport's switches and choices. Each is a small whole number; most outlast the run. */
#pragma once

#include "editor/model/editor.h"
#include "render/renderer.h"

typedef enum EdOption {
    ED_OPTION_GIZMO, /* EdGizmoMode */
    ED_OPTION_LOCAL_AXES,
    ED_OPTION_SNAP,      /* Ctrl does the opposite. */
    ED_OPTION_GRID_STEP, /* An index for ed_grid_metres. */
    ED_OPTION_TURN_STEP, /* An index for ed_turn_degrees. */
    ED_OPTION_FOUR_VIEWS,
    ED_OPTION_GRID,
    ED_OPTION_ICONS,
    ED_OPTION_GUI,       /* The visible ones. One that is selected always shows. */
    ED_OPTION_SKELETONS, /* Of the selection. */
    ED_OPTION_COLLIDERS, /* Of everything. */
    ED_OPTION_EDIT_CAPSULES,
    ED_OPTION_STATISTICS,
    ED_OPTION_POST,
    ED_OPTION_SHADING, /* SkShading */
    ED_OPTION_DEBUG,   /* SkDebugView */
    ED_OPTION_PATH,    /* SkRenderPath */
    ED_OPTION_QUALITY, /* SkQuality */
    ED_OPTION_FOLLOW,
    ED_OPTION_ISOLATE,
    ED_OPTION_PICK_BONE, /* Every skeleton shows, and the next click attaches the selection. */
    ED_OPTION_NAVIGATION,
    ED_OPTION_DRAW_ROUTE, /* Each click adds a waypoint. */
    ED_OPTION_POSE,       /* A click chooses a bone, and the gizmo poses it. */
    ED_OPTION_AUTO_KEY,
    ED_OPTION_FRAME_RATE, /* An index into ed_frame_rates. */
    ED_OPTION_BUILD,      /* EdBuildTool */
    ED_OPTION_VERTEX_SNAP,
    ED_OPTION_ROUND_SIDES, /* An index for ed_round_sides. */
    ED_OPTION_HEAR,        /* The scene, while it is edited. */
    ED_OPTION_MUTE,        /* The game. */
    ED_OPTION_COUNT,
} EdOption;

/* What the settings hold, if that is one of the option's values; otherwise its default. */
int ed_option_load(const EdEditor *editor, EdOption option);
void ed_option_save(EdEditor *editor, EdOption option, int value);
/* Its values are from 0 to one less than this. */
int ed_option_value_count(EdOption option);

float ed_grid_metres(int step);
float ed_turn_degrees(int step);
float ed_round_sides(int step);
