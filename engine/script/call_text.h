/* Appends sk calls as text, with no line end. */
#pragma once

#include "scene/scene.h"

/* A Lua string that reads back as exactly this text. */
void sk_write_string(SkText *out, const char *text);
/* The object's key, or a skPart call; nil for none. */
void sk_write_handle(SkText *out, const SkScene *scene, SkId id);
/* One value of this property. The scene is needed only for a handle. */
void sk_write_cell(SkText *out, const SkScene *scene, const SkProperty *property,
                   const SkCell *cell);
void sk_write_gen(SkText *out, const SkScene *scene, SkId id);
void sk_write_bind(SkText *out, const SkScene *scene, SkId id);
void sk_write_parameter(SkText *out, const SkScene *scene, const SkTarget *target,
                        const SkProperty *property, const SkTuple *values);
