/* Seeded edits of every kind, drawn from the property tables, so new targets join by themselves. */
#pragma once

#include "core/random.h"
#include "scene/history.h"

/* The prefab that random instances name: write it as lamp.lua, beside the scene. */
extern const char random_edits_lamp[];
/* Tries a few edits as one transaction. False if none of them changed anything. */
bool random_step(SkHistory *history, SkRandom *random);
