/* Voice chat. The server passes each packet on to the other players, and only they decode it. */
#pragma once

#include "audio/microphone.h"
#include "core/array.h"
#include "core/bytes.h"

typedef struct SkNetwork SkNetwork;

typedef struct SkTalker {
    uint32_t peer;
    SkVoiceStream *stream;
} SkTalker;

/* Zeroed is silent. */
typedef struct SkVoiceChat {
    bool is_asked_for;        /* By skTalk. */
    bool has_failed;          /* The microphone is not tried again until the key is let go. */
    SkMicrophone *microphone; /* Open only while the player talks. */
    SkVoiceEncoder *encoder;
    uint16_t sequence;
    SK_ARRAY(SkTalker) talkers;
} SkVoiceChat;

typedef struct SkVoicePacket {
    uint32_t sequence;
    const void *bytes;
    size_t length;
} SkVoicePacket;

void sk_put_voice(SkText *out, const SkVoicePacket *packet);
/* It takes the rest of the reader. False if that is no packet. */
bool sk_take_voice(SkReader *reader, SkVoicePacket *packet);

/* Sends what the microphone has heard, and forgets talkers who have left. */
void sk_voice_step(SkNetwork *network);
/* Plays it, if someone plays here. */
void sk_voice_hear(SkNetwork *network, uint32_t peer, const SkVoicePacket *packet);
/* Takes every talker out of the world's sound. */
void sk_voice_silence(SkNetwork *network);
/* It does not call on the world. */
void sk_voice_release(SkVoiceChat *voice);
