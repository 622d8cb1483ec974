#include "audio/microphone.h"

#include "audio/openal.h"
#include "core/memory.h"

struct SkMicrophone {
    SkOpenAl al;
    ALCdevice *device;
};

SkMicrophone *sk_microphone_open(SkError *err)
{
    SkMicrophone microphone;
    if (!sk_openal_load(&microphone.al, err))
        return NULL;
    microphone.device =
        microphone.al.alcCaptureOpenDevice(NULL, SK_VOICE_RATE, AL_FORMAT_MONO16, SK_VOICE_RATE);
    if (!microphone.device) {
        sk_fail(err, "there is no microphone");
        return NULL;
    }
    microphone.al.alcCaptureStart(microphone.device);
    return sk_memdup(&microphone, sizeof microphone);
}

void sk_microphone_close(SkMicrophone *microphone)
{
    if (microphone)
        microphone->al.alcCaptureCloseDevice(microphone->device);
    free(microphone);
}

bool sk_microphone_read(SkMicrophone *microphone, int16_t frame[SK_VOICE_FRAME])
{
    ALCint ready = 0;
    microphone->al.alcGetIntegerv(microphone->device, ALC_CAPTURE_SAMPLES, 1, &ready);
    if (ready < SK_VOICE_FRAME)
        return false;
    microphone->al.alcCaptureSamples(microphone->device, frame, SK_VOICE_FRAME);
    return true;
}
