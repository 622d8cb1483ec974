/* Quake III models. They are read here because assimp keeps only their first frame. */
#pragma once

#include "asset/load.h"
#include "asset/model.h"

/* Frames become morph targets, and tags become bones. A player's lower, upper or head file gives
 * the whole player, with the clips of its animation.cfg. */
SkModel *sk_md3_import(SkLoad *load, SkText *bytes, SkError *err);
