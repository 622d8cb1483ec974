/* Keeps one OpenAL source supplied with a cue's samples. Whole, streamed and live sounds all pass
 * through a queue of short buffers, so they are heard alike and a loop has no seam. */
#pragma once

#include "audio/decoder.h"
#include "audio/mixer.h"
#include "audio/openal.h"

enum {
    SK_FEED_BUFFERS = 16,
    SK_FEED_SCRATCH = 2 * SK_SOUND_MAX_RATE / SK_FEED_BUFFERS, /* Samples. */
};

typedef struct SkFeed {
    const SkOpenAl *al;
    int16_t *scratch; /* Borrowed. */
    ALuint source;
    ALuint buffers[SK_FEED_BUFFERS]; /* A ring, of which `queued` from `oldest` are in use. */
    int oldest, queued;
    SkDecoder *decoder; /* For a streamed sound. */
    uint64_t next;      /* The frame to queue. */
    int waits;          /* The updates for which speech has been held back. */
} SkFeed;

void sk_feed_init(SkFeed *feed, const SkOpenAl *al, int16_t scratch[SK_FEED_SCRATCH]);
/* Accepts a zeroed one. */
void sk_feed_release(SkFeed *feed);
/* Drops what it was playing, and goes to where the cue is. */
void sk_feed_start(SkFeed *feed, const SkCue *cue);
/* False once the last sample has been heard, or the talker has fallen silent. */
bool sk_feed_update(SkFeed *feed, const SkCue *cue);
/* Turns it down, which unlike stopping makes no click. */
void sk_feed_mute(SkFeed *feed);
void sk_feed_stop(SkFeed *feed);
