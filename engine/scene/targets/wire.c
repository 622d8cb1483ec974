#include "scene/targets/wire.h"

static const char *const events[] = {"enter", "leave", "use",   "collide", "die",
                                     "start", "press", "close", NULL};
static const char *const causes[] = {"player", "anyone", NULL};
static const char *const actions[] = {"toggle",       "show",       "hide",       "play_clip",
                                      "change_scene", "send",       "delete",     "open_options",
                                      "quit",         "play_sound", "stop_sound", NULL};

static bool has_cause(const void *data)
{
    const SkWireNode *node = data;
    return node->event <= SK_WIRE_COLLIDE;
}

static bool has_target(const void *data)
{
    return sk_wire_has_target(data);
}

static bool plays_clip(const void *data)
{
    const SkWireNode *node = data;
    return node->action == SK_WIRE_PLAY_CLIP;
}

static bool changes_scene(const void *data)
{
    const SkWireNode *node = data;
    return node->action == SK_WIRE_CHANGE_SCENE;
}

static bool sends(const void *data)
{
    const SkWireNode *node = data;
    return node->action == SK_WIRE_SEND;
}

static const SkProperty properties[] = {
    {.name = "event",
     .label = "When",
     .group = "Wire",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkWireNode, event),
     .choices = events,
     .help = "What sets it off: something enters or leaves its actor's trigger, uses its actor or "
             "collides with it; its actor dies; the game starts; or the widget or menu that it "
             "is under is pressed or closed."},
    {.name = "by",
     .label = "By",
     .group = "Wire",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkWireNode, cause),
     .choices = causes,
     .applies = has_cause,
     .help = "Who counts. The player's vehicle counts as the player."},
    {.name = "action",
     .label = "Do",
     .group = "Wire",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkWireNode, action),
     .choices = actions,
     .help = "Toggle, show and hide switch a light or any other node. Send calls onMessage in the "
             "target's script. Open options shows the player's own menu. Play and stop act on "
             "every sound at or under the target."},
    {.name = "target",
     .label = "Target",
     .group = "Wire",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkWireNode, target),
     .applies = has_target,
     .help = "The node that it acts on. None is its own actor."},
    {.name = "clip",
     .label = "Clip",
     .group = "Wire",
     .type = SK_TYPE_CLIP,
     .offset = offsetof(SkWireNode, clip),
     .applies = plays_clip,
     .help = "A clip of the target's actor or of its model, or else one of the scene's."},
    {.name = "clip_loop",
     .label = "Loop",
     .group = "Wire",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkWireNode, clip_loop),
     .applies = plays_clip,
     .help = "Repeats the clip. Otherwise a model's clip holds its last pose, except on a humanoid "
             "or an animal."},
    {.name = "scene",
     .label = "Scene",
     .group = "Wire",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkWireNode, scene),
     .file_kind = SK_FILE_KIND_SCENE,
     .applies = changes_scene,
     .help = "The scene to go on to."},
    {.name = "message",
     .label = "Message",
     .group = "Wire",
     .type = SK_TYPE_TEXT,
     .offset = offsetof(SkWireNode, message),
     .applies = sends,
     .help = "The message's name. Whoever set the wire off is its one argument."},
    {.name = "delay",
     .label = "Delay",
     .group = "Wire",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkWireNode, delay),
     .max = 3600,
     .help = "The time from the event to the action."},
    {.name = "is_once",
     .label = "Only once",
     .group = "Wire",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkWireNode, is_once),
     .help = "It acts for the first event alone."},
};

const SkTarget sk_wire_target = {
    .name = "wire",
    .label = "Wire",
    .help = "Does something when its actor or trigger is entered, used or hit, or its button is "
            "pressed, with no script.",
    .size = sizeof(SkWireNode),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
