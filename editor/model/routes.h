/* Drawing patrol routes. */
#pragma once

#include "editor/model/editor.h"

/* The route that a node stands for: itself, the one that it is a waypoint of, or the one that it
 * patrols. Otherwise none. */
SkId ed_route_of(const SkScene *scene, SkId id);
/* The waypoint that the next one would come after: the primary, or the last of its route. */
SkId ed_waypoint_before_next(EdEditor *editor);
/* Adds a waypoint at a point in the world and selects it, as one undo step. If the primary stands
 * for no route, it starts one, which the primary then patrols if it is an actor with AI. */
bool ed_add_waypoint(EdEditor *editor, vec3s point, SkError *err);
