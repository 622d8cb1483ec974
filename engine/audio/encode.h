/* Writing sound files. The samples are interleaved, in one or two channels. */
#pragma once

#include "audio/codec.h"
#include "core/text.h"

/* Appends the start of a 16-bit WAV file, which the samples then follow as they lie in memory. They
 * must come to less than 4 GiB. */
void sk_wav_write_header(SkSoundFormat format, SkText *out);
/* Appends an Ogg Speex file of one channel. */
void sk_speex_write(SkSoundFormat format, const int16_t *samples, SkText *out);
/* Appends an Ogg Vorbis file. The encoder has no settings for some rates. */
bool sk_vorbis_write(SkSoundFormat format, const int16_t *samples, SkText *out, SkError *err);
