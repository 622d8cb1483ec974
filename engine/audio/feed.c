#include "audio/feed.h"

/* Metres. Nearer than this a sound surrounds the listener, and does not jump from ear to ear. */
#define SOURCE_RADIUS 0.25F
#define LOUDEST_GAIN 10.0F

enum {
    FEWEST_FRAMES = 64, /* In a buffer. */
    /* Speech starts with so many packets in hand, against the network's jitter, or else after so
     * many updates. */
    SPEECH_LEAD = 5,
    SPEECH_PATIENCE = 8,
};

void sk_feed_init(SkFeed *feed, const SkOpenAl *al, int16_t scratch[SK_FEED_SCRATCH])
{
    *feed = (SkFeed){.al = al};
    feed->scratch = scratch;
    al->alGenSources(1, &feed->source);
    al->alGenBuffers(SK_FEED_BUFFERS, feed->buffers);
    al->alSourcei(feed->source, AL_SOURCE_RELATIVE, AL_TRUE);
    al->alSourcef(feed->source, AL_SOURCE_RADIUS, SOURCE_RADIUS);
    al->alSourcef(feed->source, AL_MAX_GAIN, LOUDEST_GAIN);
}

static void empty_queue(SkFeed *feed)
{
    feed->al->alSourceRewind(feed->source);
    feed->al->alSourcei(feed->source, AL_BUFFER, 0);
    feed->queued = feed->waits = 0;
}

void sk_feed_stop(SkFeed *feed)
{
    empty_queue(feed);
    sk_decoder_close(feed->decoder);
    feed->decoder = NULL;
}

void sk_feed_release(SkFeed *feed)
{
    if (!feed->al)
        return;
    sk_feed_stop(feed);
    feed->al->alDeleteSources(1, &feed->source);
    feed->al->alDeleteBuffers(SK_FEED_BUFFERS, feed->buffers);
    *feed = (SkFeed){0};
}

void sk_feed_mute(SkFeed *feed)
{
    feed->al->alSourcef(feed->source, AL_GAIN, 0);
}

void sk_feed_start(SkFeed *feed, const SkCue *cue)
{
    sk_feed_stop(feed);
    feed->al->alSourcei(feed->source, AL_DIRECT_CHANNELS_SOFT, cue->is_flat);
    const SkSound *sound = cue->sound;
    if (!sound)
        return;
    feed->next = cue->is_new ? 0 : (uint64_t)llround(cue->seconds * sound->format.rate);
    if (cue->is_looping)
        feed->next %= sound->format.frame_count;
    if (!sound->samples)
        feed->decoder = sk_decoder_open(sound->file.data, sound->file.length, NULL);
    if (feed->decoder && feed->next > 0)
        sk_decoder_seek(feed->decoder, feed->next);
}

/* Into the scratch, with the sound's own channels. Returns how many frames. */
static size_t gather(SkFeed *feed, const SkCue *cue)
{
    SkSoundFormat format = cue->sound->format;
    size_t wanted = format.rate / SK_FEED_BUFFERS;
    wanted = wanted > FEWEST_FRAMES ? wanted : FEWEST_FRAMES;
    size_t done = 0;
    while (done < wanted && feed->next < format.frame_count) {
        uint64_t left = format.frame_count - feed->next;
        size_t count = wanted - done < left ? wanted - done : left;
        int16_t *out = feed->scratch + done * format.channels;
        if (feed->decoder)
            sk_decoder_read(feed->decoder, out, count);
        else if (cue->sound->samples)
            memcpy(out, cue->sound->samples + feed->next * format.channels,
                   count * format.channels * sizeof *out);
        else
            return 0;
        done += count;
        feed->next += count;
        if (feed->next < format.frame_count || !cue->is_looping)
            continue;
        feed->next = 0;
        if (feed->decoder)
            sk_decoder_seek(feed->decoder, 0);
    }
    return done;
}

/* In place. Only one channel can have a direction, and only two can go straight to the ears. */
static void fit_channels(int16_t *samples, size_t count, uint32_t channels, bool is_flat)
{
    if (channels == 2 && !is_flat) {
        for (size_t i = 0; i < count; i++)
            samples[i] = (int16_t)((samples[2 * i] + samples[2 * i + 1]) / 2);
    } else if (channels == 1 && is_flat) {
        for (size_t i = count; i-- > 0;)
            samples[2 * i] = samples[2 * i + 1] = samples[i];
    }
}

static bool queue_buffer(SkFeed *feed, const SkCue *cue)
{
    SkSoundFormat format = cue->sound ? cue->sound->format : (SkSoundFormat){SK_VOICE_RATE, 1, 0};
    size_t count = cue->sound ? gather(feed, cue)
                              : sk_voice_stream_read(cue->stream, feed->scratch) * SK_VOICE_FRAME;
    if (count == 0)
        return false;
    fit_channels(feed->scratch, count, format.channels, cue->is_flat);
    ALuint buffer = feed->buffers[(feed->oldest + feed->queued++) % SK_FEED_BUFFERS];
    feed->al->alBufferData(buffer, cue->is_flat ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16,
                           feed->scratch, (ALsizei)(count * sizeof(int16_t) << cue->is_flat),
                           (ALsizei)format.rate);
    feed->al->alSourceQueueBuffers(feed->source, 1, &buffer);
    return true;
}

/* Returns the source's state. One that has run dry is made ready to start again. */
static ALint take_back_buffers(SkFeed *feed)
{
    ALint count = 0, state = 0;
    feed->al->alGetSourcei(feed->source, AL_BUFFERS_PROCESSED, &count);
    feed->al->alGetSourcei(feed->source, AL_SOURCE_STATE, &state);
    if (state == AL_STOPPED) {
        empty_queue(feed);
    } else if (count > 0) {
        ALuint heard[SK_FEED_BUFFERS];
        feed->al->alSourceUnqueueBuffers(feed->source, count, heard);
        feed->oldest = (feed->oldest + count) % SK_FEED_BUFFERS;
        feed->queued -= count;
    }
    return state;
}

bool sk_feed_update(SkFeed *feed, const SkCue *cue)
{
    const SkOpenAl *al = feed->al;
    bool is_playing = take_back_buffers(feed) == AL_PLAYING;
    while (feed->queued < SK_FEED_BUFFERS && queue_buffer(feed, cue))
        continue;
    if (feed->queued == 0)
        return false;
    al->alSourcef(feed->source, AL_GAIN, cue->gain);
    al->alSourcef(feed->source, AL_PITCH, cue->pitch);
    al->alSource3f(feed->source, AL_POSITION, cue->offset.x, cue->offset.z, -cue->offset.y);
    if (is_playing && cue->is_paused)
        al->alSourcePause(feed->source);
    else if (!is_playing && !cue->is_paused &&
             (cue->sound || feed->queued >= SPEECH_LEAD || feed->waits++ >= SPEECH_PATIENCE))
        al->alSourcePlay(feed->source);
    return true;
}
