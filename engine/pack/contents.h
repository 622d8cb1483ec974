/* Works out which files a game uses, and puts them into the bundle's data folder. */
#pragma once

#include "core/project.h"
#include "pack/bundle.h"
#include "pack/pack.h"

/* Starts from the start scene and the project's "include" list. Scenes are exported, models become
 * .skm under their old names, and what came from a mount or from outside the project moves in.
 * Each missing or damaged file is an error in `report`. */
void sk_pack_contents(const SkPackDef *def, const SkProject *project, SkBundle *bundle,
                      SkReport *report);
