/* Any known sound file as 16-bit samples in one or two channels. */
#pragma once

#include "audio/codec.h"

typedef struct SkDecoder SkDecoder;

/* Looks for the damage that opening a file would not show. It reads every byte. */
bool sk_decoder_check(const void *bytes, size_t length, SkError *err);
/* Borrows the bytes, which sk_decoder_close does not touch. NULL on failure. */
SkDecoder *sk_decoder_open(const void *bytes, size_t length, SkError *err);
/* Accepts NULL. */
void sk_decoder_close(SkDecoder *decoder);
/* Of what it gives: more than two channels are folded into two. */
SkSoundFormat sk_decoder_format(const SkDecoder *decoder);
/* Fills `count` frames, with silence where the file has no more. Returns how many it had. */
size_t sk_decoder_read(SkDecoder *decoder, int16_t *samples, size_t count);
void sk_decoder_seek(SkDecoder *decoder, uint64_t frame);

/* Rounded and clipped. What is not a number is silence. */
int16_t sk_sample_from_float(float value);
