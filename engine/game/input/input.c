#include "game/input/input.h"

#include "core/path.h"
#include "core/project.h"
#include "game/input/bindings.h"

#define DOWN 0.5F

typedef struct Level {
    float now, before;
} Level;

typedef struct Input {
    SkInputFeed *feed;
    SkBindings bindings;    /* No actions until they are first wanted. */
    SK_ARRAY(Level) levels; /* One for each action, and then the cursor's two. */
    size_t replayed;        /* The recording's changes that are behind it. */
} Input;

static const char *project_root(SkWorld *world)
{
    return sk_mounts_project_root(sk_assets_mounts(sk_world_assets(world)));
}

static Input *input_of(SkWorld *world)
{
    Input *input = sk_world_state(world, &sk_input_system);
    if (!input->bindings.actions.count) {
        sk_bindings_read(&input->bindings, project_root(world), NULL);
        SK_RESIZE(&input->levels, input->bindings.actions.count + 2);
    }
    return input;
}

static const char *name_at(const Input *input, size_t index)
{
    size_t count = input->bindings.actions.count;
    if (index < count)
        return input->bindings.actions.items[index].name;
    return index == count ? SK_CURSOR_X : SK_CURSOR_Y;
}

static Level *find_level(const Input *input, const char *name)
{
    for (size_t i = 0; i < input->levels.count; i++) {
        if (strcmp(name_at(input, i), name) == 0)
            return &input->levels.items[i];
    }
    return NULL;
}

static Level level_of(SkWorld *world, const char *name)
{
    const Input *input = sk_world_state(world, &sk_input_system);
    const Level *level = input->feed ? find_level(input, name) : NULL;
    return level ? *level : (Level){0};
}

float sk_input_value(SkWorld *world, const char *action)
{
    return level_of(world, action).now;
}

bool sk_input_is_down(SkWorld *world, const char *action)
{
    return level_of(world, action).now >= DOWN;
}

bool sk_input_was_pressed(SkWorld *world, const char *action)
{
    Level level = level_of(world, action);
    return level.now >= DOWN && level.before < DOWN;
}

bool sk_input_was_released(SkWorld *world, const char *action)
{
    Level level = level_of(world, action);
    return level.now < DOWN && level.before >= DOWN;
}

bool sk_input_check_action(SkWorld *world, const char *action, SkError *err)
{
    return sk_bindings_find(&input_of(world)->bindings, action, err) != NULL;
}

vec2s sk_input_cursor(SkWorld *world)
{
    return (vec2s){{level_of(world, SK_CURSOR_X).now, level_of(world, SK_CURSOR_Y).now}};
}

static void release_state(void *state)
{
    Input *input = state;
    sk_bindings_release(&input->bindings);
    SK_RELEASE(&input->levels);
    input->replayed = 0;
}

static void restart(SkWorld *world)
{
    release_state(sk_world_state(world, &sk_input_system));
}

void sk_world_set_input(SkWorld *world, SkInputFeed *feed)
{
    restart(world);
    ((Input *)sk_world_state(world, &sk_input_system))->feed = feed;
}

const SkInputFeed *sk_world_input(SkWorld *world)
{
    return ((const Input *)sk_world_state(world, &sk_input_system))->feed;
}

static void check(SkWorld *world, void *item, SkReport *report)
{
    (void)item;
    SkBindings bindings;
    SkError err;
    if (!sk_bindings_read(&bindings, project_root(world), &err)) {
        char *path = sk_path_join(project_root(world), SK_PROJECT_FILE);
        sk_report_add(report, SK_WARNING, (SkWhere){.file = path}, "%s", err.message);
        free(path);
    }
    const SkInputFeed *feed = sk_world_input(world);
    for (size_t i = 0; feed && i < feed->recording.names.count; i++) {
        const char *name = feed->recording.names.items[i];
        if (sk_action_name_is_valid(name) && !sk_bindings_find(&bindings, name, &err))
            sk_report_add(report, SK_WARNING, SK_NOWHERE, "in the recording, %s", err.message);
    }
    sk_bindings_release(&bindings);
}

static void record(Input *input, uint64_t step)
{
    SkInputFeed *feed = input->feed;
    size_t count = input->bindings.actions.count;
    for (size_t i = 0; i < input->levels.count; i++) {
        float value = i < count ? sk_action_value(&input->bindings,
                                                  &input->bindings.actions.items[i], &feed->devices)
                                : feed->devices.cursor.raw[i - count];
        if (value != input->levels.items[i].now)
            sk_recording_add(&feed->recording, step, name_at(input, i), value);
    }
    feed->recording.length = step + 1;
}

static void step(SkWorld *world)
{
    if (!sk_world_input(world))
        return;
    Input *input = input_of(world);
    const SkRecording *recording = &input->feed->recording;
    uint64_t now = sk_world_step_count(world);
    if (input->feed->is_live && now >= recording->length)
        record(input, now);
    memset(input->feed->devices.gathered, 0, sizeof input->feed->devices.gathered);

    for (size_t i = 0; i < input->levels.count; i++) {
        Level *level = &input->levels.items[i];
        level->before = level->now;
        if (now >= recording->length && i < input->bindings.actions.count)
            level->now = 0;
    }
    for (; now < recording->length && input->replayed < recording->changes.count;
         input->replayed++) {
        const SkInputChange *change = &recording->changes.items[input->replayed];
        if (change->step > now)
            break;
        Level *level = find_level(input, recording->names.items[change->name]);
        if (level)
            level->now = change->value;
    }
}

const SkSystem sk_input_system = {
    .state_size = sizeof(Input),
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .release_state = release_state,
    .check = check,
    .step = step,
    .restart = restart,
};
