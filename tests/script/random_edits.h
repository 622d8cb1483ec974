/* Seeded edits of every kind, drawn from the property tables, so new targets join by themselves. */
#pragma once

#include "core/random.h"
#include "scene/history.h"

/* Writes the prefab that random instances name, beside the test's scene. */
void random_edits_prepare(void);
/* Tries a few edits as one transaction. False if none of them changed anything. */
bool random_step(SkHistory *history, SkRandom *random);
