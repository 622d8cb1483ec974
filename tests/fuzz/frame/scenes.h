/* What the targets that read scenes share. */
#pragma once

#include "scene/history.h"
#include "tests/fuzz/frame/fuzz.h"

/* Writes the prefabs that seeds name, and adds the language's words. */
void fuzz_prepare_scenes(void);
/* As the file /scene.lua, with little time for Lua. NULL if it is refused. */
SkScene *fuzz_load_scene(const void *text, size_t length);
/* Makes that many steps of random edits, which the seed decides. */
void fuzz_edit_scene(SkHistory *history, uint64_t seed, int steps);
/* The scene's export must load, and give the same export. */
void fuzz_check_export(const SkScene *scene);
