/* What the edits of the selection share. */
#pragma once

#include "editor/model/editor.h"

/* Appends the selected nodes that have no selected ancestor, then the other selected objects. */
void ed_selected_tops(EdEditor *editor, SkIdList *tops);
/* The mean of the nodes' world positions, in the space of a child of `parent`. */
vec3s ed_centre_under(EdEditor *editor, const SkIdList *nodes, SkId parent, const char *bone);
/* Hangs one node on a bone inside a gesture, as ed_attach does. */
bool ed_attach_node(EdEditor *editor, SkId id, SkId parent, const char *bone, bool keeps_pose,
                    SkError *err);
