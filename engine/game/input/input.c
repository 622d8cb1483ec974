#include "game/input/input.h"

#include "core/path.h"
#include "core/project.h"

typedef struct Level {
    float recorded;
    float now, before;  /* As the game sees it. */
    bool has_gone_down; /* In this step, muted or not. */
    bool is_swallowed;  /* It went down while it was muted, and has not come up. */
} Level;

/* What is recorded besides the actions. */
static const char *const extra_names[] = {SK_CURSOR_X, SK_CURSOR_Y, SK_PICTURE_WIDTH,
                                          SK_PICTURE_HEIGHT};

typedef struct Input {
    SkInputFeed *feed;
    SkBindings bindings;    /* No actions until they are first wanted. */
    SK_ARRAY(Level) levels; /* One for each action, and then for each extra name. */
    SK_ARRAY(SkGuiInput) gui_inputs;
    size_t replayed; /* The recording's changes that are behind it. */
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
        SK_RESIZE(&input->levels, input->bindings.actions.count + SK_COUNT(extra_names));
    }
    return input;
}

static const char *name_at(const Input *input, size_t index)
{
    size_t count = input->bindings.actions.count;
    if (index < count)
        return input->bindings.actions.items[index].name;
    return extra_names[index - count];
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

SkInputLevel sk_input_level(SkWorld *world, const char *action)
{
    Level level = level_of(world, action);
    return (SkInputLevel){level.now, level.before};
}

bool sk_input_is_down(SkWorld *world, const char *action)
{
    return level_of(world, action).now >= SK_INPUT_DOWN;
}

bool sk_input_was_pressed(SkWorld *world, const char *action)
{
    Level level = level_of(world, action);
    return level.now >= SK_INPUT_DOWN && level.before < SK_INPUT_DOWN;
}

bool sk_input_check_action(SkWorld *world, const char *action, SkError *err)
{
    return sk_bindings_find(&input_of(world)->bindings, action, err) != NULL;
}

const char *sk_input_action_name(SkWorld *world, size_t index)
{
    const Input *input = input_of(world);
    return index < input->bindings.actions.count ? name_at(input, index) : NULL;
}

vec2s sk_input_cursor(SkWorld *world)
{
    return (vec2s){{level_of(world, SK_CURSOR_X).now, level_of(world, SK_CURSOR_Y).now}};
}

vec2s sk_input_picture(SkWorld *world)
{
    vec2s size = {{level_of(world, SK_PICTURE_WIDTH).now, level_of(world, SK_PICTURE_HEIGHT).now}};
    return size.x >= 1 && size.y >= 1 ? size : (vec2s){{1280, 720}};
}

const SkGuiInput *sk_input_gui_inputs(SkWorld *world, size_t *count)
{
    const Input *input = sk_world_state(world, &sk_input_system);
    *count = input->gui_inputs.count;
    return input->gui_inputs.items;
}

static const SkBindings *bindings_of(const Input *input)
{
    const SkBindings *own = input->feed ? input->feed->bindings : NULL;
    /* The project's file may have changed since the user's were made from it. */
    return own && own->actions.count == input->bindings.actions.count ? own : &input->bindings;
}

const SkBindings *sk_input_bindings(SkWorld *world)
{
    return bindings_of(input_of(world));
}

void sk_input_mute(SkWorld *world, SkMuting muting)
{
    Input *input = sk_world_state(world, &sk_input_system);
    for (size_t i = 0; i < input->bindings.actions.count; i++) {
        Level *level = &input->levels.items[i];
        if (muting == SK_MUTE_ENGINE_ACTIONS && !input->bindings.actions.items[i].help)
            continue;
        level->is_swallowed |= level->has_gone_down;
        level->now = 0;
    }
}

static void release_state(void *state)
{
    Input *input = state;
    sk_bindings_release(&input->bindings);
    SK_RELEASE(&input->levels);
    SK_RELEASE(&input->gui_inputs);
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

/* A step takes letters, and then at most one other input, so that each sees what the last did.
 * Gives the cursor for the step: a click counts where it was made. */
static vec2s record_gui_inputs(SkInputFeed *feed, uint64_t step)
{
    SkDevices *devices = &feed->devices;
    SkGuiInput last = {SK_GUI_LETTER, .cursor = devices->cursor};
    while (devices->gui_input_count && last.kind == SK_GUI_LETTER) {
        last = sk_devices_take_gui_input(devices);
        float value;
        const char *name = sk_gui_input_name(last, &value);
        sk_recording_add(&feed->recording, step, name, value);
    }
    return last.cursor;
}

static void record(Input *input, uint64_t step)
{
    SkInputFeed *feed = input->feed;
    const SkBindings *bindings = bindings_of(input);
    size_t count = bindings->actions.count;
    vec2s cursor = record_gui_inputs(feed, step);
    const float extras[] = {cursor.x, cursor.y, feed->devices.picture.x, feed->devices.picture.y};
    for (size_t i = 0; i < input->levels.count; i++) {
        float value = i < count
                          ? sk_action_value(bindings, &bindings->actions.items[i], &feed->devices)
                          : extras[i - count];
        if (value != input->levels.items[i].recorded)
            sk_recording_add(&feed->recording, step, name_at(input, i), value);
    }
    feed->recording.length = step + 1;
}

static void replay(Input *input, uint64_t step)
{
    const SkRecording *recording = &input->feed->recording;
    for (; input->replayed < recording->changes.count; input->replayed++) {
        const SkInputChange *change = &recording->changes.items[input->replayed];
        if (change->step > step)
            break;
        const char *name = recording->names.items[change->name];
        Level *level = find_level(input, name);
        SkGuiInput gui_input = level ? (SkGuiInput){0} : sk_gui_input_named(name, change->value);
        if (level) {
            level->has_gone_down |=
                level->recorded < SK_INPUT_DOWN && change->value >= SK_INPUT_DOWN;
            level->recorded = change->value;
        } else if (gui_input.kind != SK_GUI_NO_INPUT) {
            SK_PUSH(&input->gui_inputs, gui_input);
        }
    }
}

static void step(SkWorld *world)
{
    if (!sk_world_input(world))
        return;
    Input *input = input_of(world);
    const SkRecording *recording = &input->feed->recording;
    SkDevices *devices = &input->feed->devices;
    uint64_t now = sk_world_step_count(world);
    if (input->feed->is_live && now >= recording->length)
        record(input, now);
    else
        devices->gui_input_count = 0;
    memset(devices->gathered, 0, sizeof devices->gathered);

    input->gui_inputs.count = 0;
    for (size_t i = 0; i < input->levels.count; i++) {
        Level *level = &input->levels.items[i];
        level->has_gone_down = false;
        if (now >= recording->length && i < input->bindings.actions.count)
            level->recorded = 0;
    }
    if (now < recording->length)
        replay(input, now);
    for (size_t i = 0; i < input->levels.count; i++) {
        Level *level = &input->levels.items[i];
        level->is_swallowed &= level->recorded >= SK_INPUT_DOWN;
        level->before = level->now;
        level->now = level->is_swallowed ? 0 : level->recorded;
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
