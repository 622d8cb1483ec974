/* Numbers as text, alike under every locale and C library. */
#pragma once

#include "core/text.h"

/* Adds the fewest digits that read back as exactly this finite value: 90, 0.1, 1e-7. */
void sk_text_add_float(SkText *text, float value);

/* The double of those digits: 0.1 for 0.1F, where a cast gives 0.10000000149. */
double sk_float_as_typed(float value);

/* Reads a decimal number such as -1, .5 or 2.5e3 at the start of `text`, correctly rounded.
 * Returns its end, or NULL if there is none. */
const char *sk_parse_number(const char *text, double *value);
