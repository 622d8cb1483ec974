/* Fields of packets, beyond those of core/bytes.h. What is out of bounds fails the reader. */
#pragma once

#include "core/bytes.h"

/* Seven bits to a byte, so that small numbers are short. */
void sk_put_count(SkText *out, uint32_t value);
uint32_t sk_take_count(SkReader *reader, uint32_t most);
/* Likewise for numbers near zero, on either side. */
void sk_put_signed(SkText *out, int32_t value);
int32_t sk_take_signed(SkReader *reader);
/* No further from zero than `most`, and so finite. */
float sk_take_float_within(SkReader *reader, float most);
/* The bytes and a NUL. NULL is written as "". */
void sk_put_text(SkText *out, const char *text);
/* UTF-8 of at most `longest` bytes, borrowed from the reader's; "" on failure. */
const char *sk_take_text(SkReader *reader, size_t longest);
/* Nothing has failed, and nothing is left over. */
bool sk_reader_is_done(const SkReader *reader);

/* Copies a name or a line of chat as one plain line: valid UTF-8, cut to fit, with no control
 * characters, no marks that turn the text's direction, and no spaces at its ends. */
void sk_copy_plain_line(char *out, size_t size, const char *text);

/* Lets something happen at a steady rate, and in a short burst. Zeroed allows a whole burst. */
typedef struct SkRateLimit {
    double spent_until; /* Seconds. */
} SkRateLimit;

typedef struct SkRate {
    double per_second, burst;
} SkRate;

/* Counts one more, if that is allowed now. */
bool sk_rate_allows(SkRateLimit *limit, SkRate rate, double now);
