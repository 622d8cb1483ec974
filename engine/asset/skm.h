/* .skm, Skene's own binary model: docs/assets.md lays the format out. */
#pragma once

#include "asset/model.h"

#define SK_SKM_VERSION 1

/* Appends the whole model, textures included. Packing them is slower, and makes them smaller. */
void sk_skm_write(const SkModel *model, bool packs_textures, SkText *out);
bool sk_skm_save(const SkModel *model, const char *path, SkError *err);
/* The error names the chunk and the cause. */
SkModel *sk_skm_read(const void *bytes, size_t length, SkError *err);
