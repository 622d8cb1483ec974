/* What the files of this folder need of each other. */
#pragma once

#include "game/actors/animation.h"
#include "game/behaviour/behaviour.h"
#include "game/behaviour/store.h"
#include "game/physics/bodies.h"
#include "script/behaviour/scripts.h"

/* happenings.c: the physics' touches and the actors' events, as handlers see them. */

typedef enum SkHandler {
    SK_ON_START,
    SK_ON_STEP,
    SK_ON_RELOAD,
    SK_ON_MESSAGE,
    SK_ON_COLLIDE,
    SK_ON_ENTER,
    SK_ON_LEAVE,
    SK_ON_USE,
    SK_ON_DAMAGE,
    SK_ON_DIE,
    SK_ON_REVIVE,
    SK_ON_ATTACK,
    SK_ON_JUMP,
    SK_ON_LAND,
    SK_ON_ENTER_VEHICLE,
    SK_ON_LEAVE_VEHICLE,
    SK_ON_TAKE_OVER,
    SK_ON_LET_GO,
    SK_ON_ARRIVE,
    SK_ON_CLIP_END,
    SK_ON_CLICK,
    SK_ON_PRESS, /* These four are in the order of SkGuiEventKind. */
    SK_ON_CHANGE,
    SK_ON_SUBMIT,
    SK_ON_CLOSE,
    SK_ON_PEER_JOIN,
    SK_ON_PEER_LEAVE,
    SK_ON_PEER_MESSAGE,
    SK_ON_SERVER_MESSAGE,
    SK_ON_CHAT,
    SK_ON_DISCONNECT,
    SK_HANDLER_COUNT,
} SkHandler;

/* By SkHandler, and ending with a NULL name. */
extern const SkNative sk_handlers[SK_HANDLER_COUNT + 1];

typedef struct SkHappening {
    SkHandler handler;
    SkId actor, part; /* To whom. Either may be none. */
    SkId other;
    vec3s position;
    float amount;
} SkHappening;

typedef SK_ARRAY(SkHappening) SkHappenings;

/* Replaces the list's contents with what happened in the step before. */
void sk_happenings_gather(SkWorld *world, SkHappenings *list);
SkTuple sk_happening_arguments(const SkHappening *happening);

/* scripts.c */

void sk_behaviour_send(SkWorld *world, SkId actor, const char *message, SkId argument);
/* Whether some server script that is running has the handler. */
bool sk_behaviour_server_handles(SkWorld *world, SkHandler handler);
/* Tells a line that a script or a scene prints. `world` is the SkWorld. */
void sk_behaviour_print(void *world, const char *line);

/* clips.c */

typedef struct SkClipRequest {
    SkId actor; /* None for a clip of the scene's. */
    const char *name;
    SkClipOptions options;
    bool has_ending; /* Otherwise a scene's clip ends in its own way, and not as the options say. */
} SkClipRequest;

/* A clip made in the editor for the actor; else one of its model's; else one of the scene's. */
bool sk_behaviour_play_clip(SkWorld *world, SkClipRequest request, SkError *err);

/* game.c */

/* The found path of a file as `from`, or else the scene, names it. The caller frees it. */
char *sk_game_find(SkWorld *world, const char *from, const char *path, SkError *err);
SkScene *sk_game_load_scene(SkWorld *world, const char *found, SkError *err);
/* Loads it now, and goes there once this step's scripts have run. */
bool sk_game_change_scene(SkWorld *world, const char *from, const char *path, SkError *err);
SkStore *sk_game_store(SkWorld *world);

/* spawn.c */

typedef struct SkSpawnable {
    char *name; /* The file that names it, a line end and the path. */
    SkScene *scene;
} SkSpawnable;

typedef SK_ARRAY(SkSpawnable) SkSpawnables;

/* The prefabs loaded since the last reset or change of scene. */
SkSpawnables *sk_game_spawnables(SkWorld *world);
void sk_spawnables_release(SkSpawnables *spawnables);
bool sk_native_spawn(SkNativeCall *call);

/* natives*.c */

extern const SkNative sk_scene_natives[], sk_actor_natives[], sk_sound_natives[],
    sk_aiming_natives[], sk_gui_natives[];
extern const SkNative *const sk_natives[];

static inline SkId sk_arg_id(const SkNativeCall *call, int index)
{
    const SkCell *cell = &call->arguments.cells[index];
    return cell->kind == SK_CELL_OBJECT ? cell->object : SK_NO_ID;
}

static inline bool sk_arg_is_given(const SkNativeCall *call, int index)
{
    return call->arguments.cells[index].kind != SK_CELL_NIL;
}

static inline float sk_arg_number(const SkNativeCall *call, int index)
{
    const SkCell *cell = &call->arguments.cells[index];
    return cell->kind == SK_CELL_NUMBER ? (float)cell->number : 0;
}

/* Three numbers, held to where physics is sound. */
static inline vec3s sk_arg_vector(const SkNativeCall *call, int index)
{
    const float far = 1e7F;
    vec3s vector = {{sk_arg_number(call, index), sk_arg_number(call, index + 1),
                     sk_arg_number(call, index + 2)}};
    return glms_vec3_clamp(vector, -far, far);
}

static inline const char *sk_arg_text(const SkNativeCall *call, int index)
{
    const SkCell *cell = &call->arguments.cells[index];
    return cell->kind == SK_CELL_TEXT ? cell->text : NULL;
}

/* These add a result, and give true for the native to return. */
bool sk_give_id(SkNativeCall *call, SkId id);
bool sk_give_flag(SkNativeCall *call, bool flag);
bool sk_give_number(SkNativeCall *call, double number);
bool sk_give_vector(SkNativeCall *call, vec3s vector);
bool sk_give_text(SkNativeCall *call, const char *text);
/* The actor or else the part, the point and the normal. */
bool sk_give_hit(SkNativeCall *call, const SkBodyHit *hit);
/* The index of a text argument among names that end with NULL; otherwise -1, and an error. */
int sk_arg_choice(SkNativeCall *call, int index, const char *const *names);
