#include "editor/viewport/tool.h"

extern const EdTool ed_corners_tool, ed_navigate_tool, ed_pose_tool, ed_transform_tool,
    ed_bones_tool, ed_slide_tool, ed_select_tool, ed_routes_tool, ed_ai_tool;

extern const EdTool ed_limits_tool, ed_capsules_tool, ed_widgets_tool;

extern const EdTool ed_sculpt_tool;
extern const EdTool ed_draw_form_tool, ed_reshape_tool, ed_build_line_tool, ed_faces_tool;

const EdTool *const ed_tools[] = {
    &ed_corners_tool,   &ed_sculpt_tool,  &ed_navigate_tool,
    &ed_draw_form_tool, &ed_reshape_tool, &ed_build_line_tool,
    &ed_faces_tool,     &ed_routes_tool,  &ed_limits_tool,
    &ed_capsules_tool,  &ed_pose_tool,    &ed_transform_tool,
    &ed_bones_tool,     &ed_widgets_tool, &ed_slide_tool,
    &ed_select_tool,    &ed_ai_tool,      NULL,
};
