/* Reads and edits the bytes of a 64-bit Windows program, on any system. */
#pragma once

#include "asset/image.h"
#include "core/mounts.h"

/* Appends the names of the DLLs that it imports. False if it is no such program. */
bool sk_executable_list_imports(const SkText *program, SkPathList *names);

/* Paints over each of its icons that is a 32-bit bitmap, so nothing in the file moves. An image
 * that is not square is centred. False if it has no such icon. */
bool sk_executable_set_icon(SkText *program, const SkImage *image);
