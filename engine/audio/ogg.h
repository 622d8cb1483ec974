/* The pages of an Ogg file in memory, which Vorbis and Speex share. */
#pragma once

#include "core/bytes.h"

#include <ogg/ogg.h>

/* Whether it is an Ogg file whose first packet starts with that text. */
bool sk_ogg_holds(const uint8_t *bytes, size_t length, const char *signature);
/* Fails at a page that is cut short or does not match its checksum. */
bool sk_ogg_check(const uint8_t *bytes, size_t length, SkError *err);
/* The page points into the reader's bytes, and must not be written. False unless one is next. */
bool sk_ogg_take_page(SkReader *reader, ogg_page *page);

/* Appends the pages that the packet fills. One at position 0, as a header is, ends its page. */
void sk_ogg_write_packet(ogg_stream_state *stream, ogg_packet packet, SkText *out);
