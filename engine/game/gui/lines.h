/* Breaking text into lines. */
#pragma once

#include "asset/font.h"

/* Set the first three, and zero the rest:
 *     for (SkLineWalk walk = {face, text, widest}; sk_line_walk_next(&walk);) */
typedef struct SkLineWalk {
    SkTypeface face;
    const char *rest; /* NULL after the last line. */
    float widest;     /* Ems; may be INFINITY. */

    const char *line;
    size_t length; /* Without the spaces or the line end at which it broke. */
    float width;
} SkLineWalk;

/* A line breaks at a line end, after a space or a hyphen, between ideographs, or failing those
 * between any two letters. */
bool sk_line_walk_next(SkLineWalk *walk);
