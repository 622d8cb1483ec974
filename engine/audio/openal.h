/* OpenAL Soft, loaded when it is first needed: a program starts no slower for it, and runs in
 * silence without it. */
#pragma once

#include "core/error.h"

#define AL_NO_PROTOTYPES
#define ALC_NO_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#define SK_EACH_OPENAL_CALL(X)                                \
    X(LPALCOPENDEVICE, alcOpenDevice)                         \
    X(LPALCCLOSEDEVICE, alcCloseDevice)                       \
    X(LPALCCREATECONTEXT, alcCreateContext)                   \
    X(LPALCDESTROYCONTEXT, alcDestroyContext)                 \
    X(LPALCMAKECONTEXTCURRENT, alcMakeContextCurrent)         \
    X(LPALCGETINTEGERV, alcGetIntegerv)                       \
    X(LPALCLOOPBACKOPENDEVICESOFT, alcLoopbackOpenDeviceSOFT) \
    X(LPALCRENDERSAMPLESSOFT, alcRenderSamplesSOFT)           \
    X(LPALCCAPTUREOPENDEVICE, alcCaptureOpenDevice)           \
    X(LPALCCAPTURECLOSEDEVICE, alcCaptureCloseDevice)         \
    X(LPALCCAPTURESTART, alcCaptureStart)                     \
    X(LPALCCAPTURESAMPLES, alcCaptureSamples)                 \
    X(LPALDISTANCEMODEL, alDistanceModel)                     \
    X(LPALGENSOURCES, alGenSources)                           \
    X(LPALDELETESOURCES, alDeleteSources)                     \
    X(LPALSOURCEI, alSourcei)                                 \
    X(LPALSOURCEF, alSourcef)                                 \
    X(LPALSOURCE3F, alSource3f)                               \
    X(LPALGETSOURCEI, alGetSourcei)                           \
    X(LPALSOURCEPLAY, alSourcePlay)                           \
    X(LPALSOURCEPAUSE, alSourcePause)                         \
    X(LPALSOURCEREWIND, alSourceRewind)                       \
    X(LPALSOURCEQUEUEBUFFERS, alSourceQueueBuffers)           \
    X(LPALSOURCEUNQUEUEBUFFERS, alSourceUnqueueBuffers)       \
    X(LPALGENBUFFERS, alGenBuffers)                           \
    X(LPALDELETEBUFFERS, alDeleteBuffers)                     \
    X(LPALBUFFERDATA, alBufferData)

#define SK_OPENAL_MEMBER(type, name) type name;

typedef struct SkOpenAl {
    SK_EACH_OPENAL_CALL(SK_OPENAL_MEMBER)
} SkOpenAl;

/* The library is never unloaded, since its drivers leave threads behind. */
bool sk_openal_load(SkOpenAl *al, SkError *err);

/* The platform's part. NULL on failure. */
typedef void SkAnyFn(void);
void *sk_openal_open_library(SkError *err);
SkAnyFn *sk_openal_find(void *library, const char *name);
