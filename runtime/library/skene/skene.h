/* Skene's engine inside a program of your own: open a scene, step it, change it with the sk calls
 * and draw it. Strings are UTF-8. A game belongs to one thread at a time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SkeneGame SkeneGame;

/* Gets each "FILE:LINE: error: cause", each warning and each line that skene_run prints. */
typedef void SkeneMessageFn(const char *line, void *user);
/* Finds a function of the current OpenGL context, those of version 1.1 included. */
typedef void *SkeneGlLoaderFn(const char *name);

/* Such as "0.1.0". */
const char *skene_version(void);

/* Loads a scene, or a project's start scene, with all of its assets. NULL on an error.
 * `on_message` may be NULL. */
SkeneGame *skene_open(const char *path, SkeneMessageFn *on_message, void *user);
/* If the game has drawn, that context must be current. Accepts NULL. */
void skene_close(SkeneGame *game);

/* Advances the game by a sixtieth of a second. */
void skene_step(SkeneGame *game);
/* Runs Lua on the running scene, as an entry of the editor's console: one that fails changes
 * nothing. Each call starts with fresh globals and bindings. */
bool skene_run(SkeneGame *game, const char *lua);
/* The world position, in metres, of the first node of that name. False if there is none. */
bool skene_node_position(SkeneGame *game, const char *name, float position[3]);

/* Draws the active camera's view into the current context's window; you swap the buffers. Use one
 * context for all calls. It leaves OpenGL's state changed. */
bool skene_draw(SkeneGame *game, SkeneGlLoaderFn *loader, int width, int height);
/* Draws that view into a PNG file, with an OpenGL context of its own and no window. Use either
 * this or skene_draw with one game. */
bool skene_save_picture(SkeneGame *game, const char *path, int width, int height);

#ifdef __cplusplus
}
#endif
