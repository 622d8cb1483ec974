/* A game's options and progress: named numbers, text and booleans, in a JSON file of the user's. */
#pragma once

#include "core/error.h"
#include "scene/value.h"

#define SK_STORE_VERSION 1

typedef struct SkStore SkStore;

/* The store of the game with that title, under a settings folder. The caller frees it. */
char *sk_store_path(const char *settings_folder, const char *title);
/* Never NULL. With no path it stays in memory. So it does if the file is damaged or newer, which
 * is then left alone, and `err` says why; otherwise the message is empty. */
SkStore *sk_store_open(const char *path, SkError *err);
/* It does not write. Accepts NULL. */
void sk_store_close(SkStore *store);

/* Nil if there is none. Text is borrowed until the name is next set. */
SkCell sk_store_get(const SkStore *store, const char *name);
/* Nil forgets the name. */
bool sk_store_set(SkStore *store, const char *name, SkCell value, SkError *err);
/* Does nothing unless something has changed. */
bool sk_store_write(SkStore *store, SkError *err);
