/* Editing a mesh's bone capsules, while ED_OPTION_EDIT_CAPSULES is on. */
#pragma once

#include "editor/viewport/viewport.h"

/* The mesh at or under the primary selection that collides by its bones, or none. */
SkId ed_capsule_mesh(EdEditor *editor);
