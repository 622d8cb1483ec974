/* The game window: a loading screen, then the world at a fixed 60 steps a second. */
#pragma once

#include "runtime/common/arguments.h"

/* Plays the scene or project until the window is closed, or for --frames. Problems go to standard
 * error, and one that ends the run also to a message box unless the run is a scripted one. */
SkExitStatus sk_player_run(const SkArguments *arguments);
