/* Appends sk calls as text, with no line end. Only the files of this folder include it. */
#pragma once

#include "scene/scene.h"

/* A Lua string that reads back as exactly this text. */
void sk_write_string(SkText *out, const char *text);
/* The object's key, or a skPart call; nil for none. */
void sk_write_handle(SkText *out, const SkScene *scene, SkId id);
void sk_write_gen(SkText *out, const SkScene *scene, SkId id);
void sk_write_bind(SkText *out, const SkScene *scene, SkId id);
void sk_write_parameter(SkText *out, const SkScene *scene, const SkTarget *target,
                        const SkProperty *property, const SkTuple *values);
