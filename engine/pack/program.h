/* The player as a game's own program, with what must go along with it. */
#pragma once

#include "core/project.h"
#include "pack/bundle.h"

/* The title as Windows allows it in a file's name. The caller frees it. */
char *sk_game_file_name(const char *title);

/* Adds the program under the project's title and icon, the DLLs that are not part of Windows, and
 * the licence notices. `player` may be NULL, as in SkPackDef. */
bool sk_pack_program(const SkProject *project, const char *player, SkBundle *bundle, SkError *err);
