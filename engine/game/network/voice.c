#include "game/network/session.h"
#include "game/sound/sounds.h"

enum {
    FRAMES_PER_STEP = 3 /* At the most, while the microphone catches up after a stall. */
};

void sk_put_voice(SkText *out, const SkVoicePacket *packet)
{
    sk_put_count(out, packet->sequence);
    sk_text_add_bytes(out, packet->bytes, packet->length);
}

bool sk_take_voice(SkReader *reader, SkVoicePacket *packet)
{
    packet->sequence = sk_take_count(reader, UINT16_MAX);
    packet->length = reader->left;
    packet->bytes = sk_take_bytes(reader, reader->left);
    return !reader->failed && packet->length > 0 && packet->length <= SK_VOICE_MAX_BYTES;
}

void sk_network_speak(SkWorld *world, const int16_t frame[SK_VOICE_FRAME])
{
    SkNetwork *network = sk_network_of(world);
    SkVoiceChat *voice = &network->voice;
    if (!voice->encoder)
        voice->encoder = sk_voice_encoder_create();
    uint8_t bytes[SK_VOICE_MAX_BYTES];
    SkVoicePacket packet = {voice->sequence++, bytes,
                            sk_voice_encode(voice->encoder, frame, bytes)};
    if (network->client)
        sk_client_send_voice(network->client, &packet);
    if (network->server)
        sk_server_pass_voice(network->server, network->local_peer, &packet);
}

SkVoiceStream *sk_network_voice_of(SkWorld *world, uint32_t peer)
{
    const SkVoiceChat *voice = &sk_network_of(world)->voice;
    for (size_t i = 0; i < voice->talkers.count; i++) {
        if (voice->talkers.items[i].peer == peer)
            return voice->talkers.items[i].stream;
    }
    return NULL;
}

void sk_voice_hear(SkNetwork *network, uint32_t peer, const SkVoicePacket *packet)
{
    if (!network->local_peer || peer == network->local_peer || !sk_peer_find(network, peer))
        return;
    SkVoiceStream *stream = sk_network_voice_of(network->world, peer);
    if (!stream) {
        stream = sk_voice_stream_create();
        SK_PUSH(&network->voice.talkers, (SkTalker){peer, stream});
        sk_sound_add_stream(network->world, stream, SK_NO_ID);
    }
    sk_voice_stream_push(stream, (uint16_t)packet->sequence, packet->bytes, packet->length);
}

static void forget_talkers(SkNetwork *network, bool keeps_present)
{
    SkVoiceChat *voice = &network->voice;
    for (size_t i = voice->talkers.count; i-- > 0;) {
        if (keeps_present && sk_peer_find(network, voice->talkers.items[i].peer))
            continue;
        sk_sound_remove_stream(network->world, voice->talkers.items[i].stream);
        sk_voice_stream_destroy(voice->talkers.items[i].stream);
        SK_REMOVE(&voice->talkers, i);
    }
}

void sk_voice_silence(SkNetwork *network)
{
    forget_talkers(network, false);
}

/* Only someone who is there to play is listened to: never a replay, or a server. */
static bool wants_to_talk(const SkNetwork *network)
{
    const SkInputFeed *feed = sk_world_input(network->world);
    return feed && feed->is_live && sk_network_status(network->world) != SK_NET_OFFLINE &&
           (network->voice.is_asked_for || sk_input_is_down(network->world, "voice_chat"));
}

void sk_voice_step(SkNetwork *network)
{
    SkVoiceChat *voice = &network->voice;
    forget_talkers(network, network->server || network->client);
    if (!wants_to_talk(network)) {
        sk_microphone_close(voice->microphone);
        voice->microphone = NULL;
        voice->has_failed = false;
        return;
    }
    if (!voice->microphone && !voice->has_failed) {
        SkError err;
        voice->microphone = sk_microphone_open(&err);
        voice->has_failed = !voice->microphone;
        if (voice->has_failed)
            sk_network_announce(network, "nobody can hear you: %s", err.message);
    }
    int16_t frame[SK_VOICE_FRAME];
    for (int i = 0;
         i < FRAMES_PER_STEP && voice->microphone && sk_microphone_read(voice->microphone, frame);
         i++)
        sk_network_speak(network->world, frame);
}

void sk_voice_release(SkVoiceChat *voice)
{
    for (size_t i = 0; i < voice->talkers.count; i++)
        sk_voice_stream_destroy(voice->talkers.items[i].stream);
    SK_RELEASE(&voice->talkers);
    sk_microphone_close(voice->microphone);
    sk_voice_encoder_destroy(voice->encoder);
    *voice = (SkVoiceChat){0};
}
