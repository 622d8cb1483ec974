/* The system's default microphone, in the frames that audio/voice.h encodes. */
#pragma once

#include "audio/voice.h"
#include "core/error.h"

typedef struct SkMicrophone SkMicrophone;

/* It records until it is closed, and holds a second. NULL on failure. */
SkMicrophone *sk_microphone_open(SkError *err);
/* Accepts NULL. */
void sk_microphone_close(SkMicrophone *microphone);
/* False until a whole frame has come. */
bool sk_microphone_read(SkMicrophone *microphone, int16_t frame[SK_VOICE_FRAME]);
