/* What makes a scene a game: actors' scripts, wires, and going on to another scene. */
#pragma once

#include "game/system.h"

/* In the order of a step. The last changes scene and writes the store. */
extern const SkSystem sk_wire_system, sk_script_system, sk_game_system;

/* Runs typed Lua on the running game, between steps, with all the calls of a behaviour script. The
 * values of an expression, what it prints and its errors go to the log. */
void sk_behaviour_run_entry(SkWorld *world, const char *entry);

/* Called within a step, once the game has gone on to another scene and asked for its files. It may
 * wait for them, but must not draw or step the world. It lasts until the world is reloaded. */
typedef void SkSceneChangeFn(void *user);
void sk_game_on_scene_change(SkWorld *world, SkSceneChangeFn *listener, void *user);

/* Appends the definitions file for the Lua language server. */
void sk_behaviour_write_definitions(SkText *out);
