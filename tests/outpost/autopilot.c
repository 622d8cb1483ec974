/* Plays the mission from the title menu, and writes its input as a recording.
 *
 *     outpost_autopilot PROJECT -o win.input
 *
 * It sees the world, but acts only through the actions that a player has. A replay repeats exactly
 * only within one build, so record with the build that is to replay. */
#include "game/actors/player.h"
#include "game/input/bindings.h"
#include "game/physics/bodies.h"
#include "runtime/common/stage.h"
#include "runtime/common/terminal.h"

#define FIGHTING_RANGE 30.0F /* Metres. */
#define SHOTGUN_RANGE 5.0F
#define CRUISING_SPEED 12.0F /* m/s */
#define FASTEST_TURN 9.0F    /* Degrees a step. */

enum {
    ATTEMPTS = 8,
    MENU_STEPS = 10,
    ENDING_STEPS = 150,
    STEPS_FOR_A_TASK = 40 * SK_STEPS_PER_SECOND,
};

typedef enum Action {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    LOOK_LEFT,
    LOOK_RIGHT,
    LOOK_UP,
    LOOK_DOWN,
    RUN,
    JUMP,
    ATTACK,
    USE,
    RIFLE,
    SHOTGUN,
    ACTION_COUNT,
} Action;

static const char *const action_names[ACTION_COUNT] = {
    "forward",   "back", "left", "right",  "look_left", "look_right", "look_up",
    "look_down", "run",  "jump", "attack", "use",       "rifle",      "shotgun",
};

typedef struct Pilot {
    SkWorld *world;
    SkRecording *recording;
    float wanted[ACTION_COUNT], held[ACTION_COUNT];
    SkId player;
    SkFigure figure; /* The player's. */
    float pace;      /* The metres a second that it has really gone. */
    int stuck_steps;
} Pilot;

typedef struct Task Task;

struct Task {
    bool (*is_done)(Pilot *pilot, const Task *task); /* Otherwise it chooses this step's input. */
    float x, y;
    const char *name;
};

static SkId named(const Pilot *pilot, const char *name)
{
    return sk_scene_find_name(sk_world_scene(pilot->world), name);
}

/* `less` is the action after `more`. */
static void want_axis(Pilot *pilot, Action more, float value)
{
    pilot->wanted[more] = fmaxf(value, 0);
    pilot->wanted[more + 1] = fmaxf(-value, 0);
}

static void tap(Pilot *pilot, Action action)
{
    pilot->wanted[action] = sk_world_step_count(pilot->world) % 20 == 0;
}

/* Turns towards a point, and gives the degrees that are left to turn. */
static float look_at(Pilot *pilot, vec3s point)
{
    SkLookAngles look = sk_player_look_angles(pilot->world);
    vec3s way = glms_vec3_sub(point, pilot->figure.eye);
    vec2s turn = {{sk_yaw_between(look.yaw, sk_yaw_of(way)), sk_pitch_of(way) - look.pitch}};
    vec2s made = glms_vec2_clamp(turn, -FASTEST_TURN, FASTEST_TURN);
    want_axis(pilot, LOOK_LEFT, made.x / SK_LOOK_DEGREES);
    want_axis(pilot, LOOK_UP, made.y / SK_LOOK_DEGREES);
    return glms_vec2_distance(turn, made);
}

static vec3s chest_of(const Pilot *pilot, SkId actor)
{
    return glms_vec3_muladds(GLMS_ZUP, 1.35F, sk_world_transform(pilot->world, actor).position);
}

static bool can_hit(const Pilot *pilot, SkId actor)
{
    SkBodyHit hit;
    return sk_bodies_cast_ray_at_bones(pilot->world, pilot->figure.eye, chest_of(pilot, actor),
                                       pilot->player, &hit) &&
           sk_id_equal(hit.actor, actor);
}

static void shoot(Pilot *pilot, SkId actor)
{
    vec3s chest = chest_of(pilot, actor);
    pilot->wanted[ATTACK] = look_at(pilot, chest) < 1;
    tap(pilot, glms_vec3_distance(chest, pilot->figure.eye) < SHOTGUN_RANGE ? SHOTGUN : RIFLE);
}

/* Shoots at the nearest robot in sight, if there is one. */
static bool fight(Pilot *pilot)
{
    size_t count;
    const SkId *awake = sk_actors_awake(pilot->world, &count);
    SkId nearest = SK_NO_ID;
    float least = FIGHTING_RANGE;
    for (size_t i = 0; i < count; i++) {
        if (!sk_actors_are_enemies(pilot->world, pilot->player, awake[i]) ||
            sk_actor_is_dead(pilot->world, awake[i]))
            continue;
        float distance = glms_vec3_distance(chest_of(pilot, awake[i]), pilot->figure.eye);
        if (distance < least && can_hit(pilot, awake[i])) {
            least = distance;
            nearest = awake[i];
        }
    }
    if (!sk_id_is_none(nearest))
        shoot(pilot, nearest);
    return !sk_id_is_none(nearest);
}

static vec3s way_to(const Pilot *pilot, float x, float y)
{
    return (vec3s){{x - pilot->figure.feet.x, y - pilot->figure.feet.y, 0}};
}

/* For a second after it has stood still for half of one. */
static bool is_getting_free(Pilot *pilot)
{
    bool is_still = pilot->pace < 1;
    bool was_stuck = pilot->stuck_steps > SK_STEPS_PER_SECOND / 2;
    pilot->stuck_steps = is_still || was_stuck ? (pilot->stuck_steps + 1) % 90 : 0;
    return was_stuck;
}

/* It stands to fight, weaving from side to side. */
static bool walk(Pilot *pilot, const Task *task)
{
    vec3s way = way_to(pilot, task->x, task->y);
    if (fight(pilot)) {
        want_axis(pilot, LEFT, sk_world_step_count(pilot->world) / 30 % 2 ? 1 : -1);
        return false;
    }
    pilot->wanted[FORWARD] = look_at(pilot, glms_vec3_add(pilot->figure.eye, way)) < 30;
    pilot->wanted[RUN] = 1;
    pilot->wanted[JUMP] = pilot->wanted[RIGHT] = is_getting_free(pilot);
    return glms_vec3_norm(way) < 0.6F;
}

static bool walk_to_node(Pilot *pilot, SkId node)
{
    vec3s place = sk_world_transform(pilot->world, node).position;
    return walk(pilot, &(Task){.x = place.x, .y = place.y});
}

static bool fetch(Pilot *pilot, const Task *task)
{
    SkId item = named(pilot, task->name);
    return sk_id_is_none(item) || walk_to_node(pilot, item);
}

static bool destroy(Pilot *pilot, const Task *task)
{
    SkId target = sk_scene_first_child(sk_world_scene(pilot->world), named(pilot, task->name));
    if (sk_id_is_none(target) || sk_actor_is_dead(pilot->world, target))
        return true;
    if (!can_hit(pilot, target))
        walk_to_node(pilot, target);
    else if (!fight(pilot))
        shoot(pilot, target);
    return false;
}

static bool use(Pilot *pilot, const Task *task)
{
    if (pilot->held[USE] > 0)
        return true;
    if (sk_id_is_none(sk_actor_find_usable(pilot->world, pilot->player)))
        walk_to_node(pilot, named(pilot, task->name));
    else
        pilot->wanted[USE] = 1;
    return false;
}

static bool drive(Pilot *pilot, const Task *task)
{
    vec3s way = way_to(pilot, task->x, task->y);
    float turn = glm_clamp(sk_yaw_between(pilot->figure.yaw, sk_yaw_of(way)) / 25, -1, 1);
    bool backs = is_getting_free(pilot);
    want_axis(pilot, LEFT, backs ? -turn : turn);
    want_axis(pilot, FORWARD, backs ? -1.0F : (float)(pilot->pace < CRUISING_SPEED));
    return glms_vec3_norm(way) < 5;
}

static bool get_out(Pilot *pilot, const Task *task)
{
    (void)task;
    if (pilot->pace > 2)
        pilot->wanted[BACK] = 1;
    else
        tap(pilot, USE);
    return sk_id_is_none(sk_actor_vehicle(pilot->world, pilot->player));
}

static const Task plan[] = {
    {walk, -26, -90, "the camp"},
    {use, .name = "Armoured car"},
    {drive, -12, -70, "the road"},
    {drive, 2, -64, "the road"},
    {drive, 13, -52, "the bend"},
    {drive, 5, -34, "the road"},
    {drive, 0, -20, "the straight"},
    {drive, 0, -6, "the straight"},
    {drive, 0, 16, "the gate"},
    {get_out, .name = "the yard"},
    {walk, -2, 24, "the yard"},
    {walk, 2.5F, 29, "the shotgun"},
    {walk, 0, 30, "the front door"},
    {walk, 0, 39, "the hall"},
    {walk, -4.5F, 36, "a medkit"},
    {walk, 0, 39, "the hall"},
    {walk, 8.5F, 39, "the control room"},
    {walk, 10, 42, "the control room"},
    {destroy, .name = "Warden"},
    {walk, 14.5F, 42.5F, "the racks"},
    {fetch, .name = "Keycard"},
    {walk, 9, 42, "the east door"},
    {use, .name = "East reactor door"},
    {walk, 9, 47.5F, "the reactor hall"},
    {walk, 10, 48.5F, "the ammunition"},
    {walk, 8, 52, "the reactor hall"},
    {destroy, .name = "Cell 2"},
    {destroy, .name = "Cell 1"},
    {walk, 10.5F, 58, "the stairs"},
    {walk, 10.5F, 66.2F, "a medkit"},
    {destroy, .name = "Cell 3"},
    {walk, 10.5F, 58, "the stairs"},
    {walk, 9, 47, "the east door"},
    {walk, 8.5F, 39, "the control room"},
    {walk, 0, 39, "the hall"},
    {walk, 0, 29, "the front door"},
    {walk, -4, 20, "the yard"},
    {walk, -3, 8, "the yard"},
    {walk, 0, -3, "the gate"},
    {walk, -2, -30, "the road"},
    {walk, -8, -46, "the road"},
    {walk, -16, -66, "the road"},
    {walk, -26, -86, "the camp"},
    {walk, -27, -96, "the camp"},
    {walk, -35, -111, "the helicopter"},
};

/* Records what is wanted, and plays it. */
static void step(Pilot *pilot)
{
    uint64_t now = sk_world_step_count(pilot->world);
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (pilot->wanted[action] != pilot->held[action])
            sk_recording_add(pilot->recording, now, action_names[action], pilot->wanted[action]);
        pilot->held[action] = pilot->wanted[action];
        pilot->wanted[action] = 0;
    }
    pilot->recording->length = now + 1;
    sk_world_step(pilot->world);
    pilot->player = sk_player_actor(pilot->world);
    vec3s before = pilot->figure.feet;
    pilot->figure = sk_actor_figure(pilot->world, pilot->player);
    pilot->pace = glms_vec3_norm(way_to(pilot, before.x, before.y)) * SK_STEPS_PER_SECOND;
}

static void idle(Pilot *pilot, int steps)
{
    for (int i = 0; i < steps; i++)
        step(pilot);
}

static bool carry_out(Pilot *pilot, const Task *task)
{
    int steps = 0;
    for (; steps < STEPS_FOR_A_TASK && !sk_actor_is_dead(pilot->world, pilot->player) &&
           !task->is_done(pilot, task);
         steps++)
        step(pilot);
    const SkActor *player =
        sk_scene_data(sk_world_scene(pilot->world), pilot->player, &sk_actor_target);
    float health = player ? player->health : 0;
    bool ok = steps < STEPS_FOR_A_TASK && health > 0;
    sk_terminal_print(SK_STANDARD_OUTPUT, "%6.1f s, health %3.0f, at %5.1f, %6.1f: %s%s\n",
                      sk_world_time(pilot->world), (double)health, (double)pilot->figure.feet.x,
                      (double)pilot->figure.feet.y, task->name, ok ? "" : ": failed");
    return ok;
}

/* Waiting longer at the start gives another fight. */
static bool attempt(SkWorld *world, SkRecording *recording, int delay)
{
    sk_world_reset(world);
    sk_recording_release(recording);
    Pilot pilot = {.world = world, .recording = recording};
    idle(&pilot, MENU_STEPS);
    sk_recording_add(recording, MENU_STEPS, "gui.accept", 1); /* New game. */
    idle(&pilot, MENU_STEPS + delay);
    bool ok = true;
    for (size_t i = 0; ok && i < SK_COUNT(plan); i++)
        ok = carry_out(&pilot, &plan[i]);
    idle(&pilot, ENDING_STEPS);
    return ok;
}

static bool play(SkStage *stage)
{
    stage->is_replayed = true;
    sk_stage_start(stage, false);
    for (int i = 0; i < ATTEMPTS; i++) {
        if (attempt(stage->world, &stage->input.recording, 17 * i))
            return true;
    }
    return false;
}

static void print_problems(const SkReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++)
        sk_terminal_log(NULL, &report->problems.items[i]);
}

static SkExitStatus run(int count, char **words)
{
    SkArguments arguments;
    SkError err = {"usage: outpost_autopilot PROJECT -o RECORDING"};
    SkExitStatus status = SK_EXIT_USAGE;
    if (sk_arguments_parse(&arguments, count - 1, words + 1, SK_OPTION_OUTPUT, &err) &&
        arguments.operands.count == 1 && arguments.output) {
        SkStage stage;
        SkReport report = {0};
        sk_fail(&err, "the mission was not won");
        bool ok = sk_stage_open(&stage, arguments.operands.items[0], &arguments, false, &report) &&
                  play(&stage);
        print_problems(stage.world ? sk_world_messages(stage.world) : &report);
        /* A run that failed is worth watching too. */
        ok = sk_recording_save(&stage.input.recording, arguments.output, &err) && ok;
        status = ok ? SK_EXIT_DONE : SK_EXIT_FAILED;
        sk_report_release(&report);
        sk_stage_release(&stage);
    }
    if (status != SK_EXIT_DONE)
        sk_terminal_print(SK_STANDARD_ERROR, "%s\n", err.message);
    sk_arguments_release(&arguments);
    return status;
}

#ifdef _WIN32
int wmain(void)
{
    int count;
    char **words = sk_terminal_words(&count);
    SkExitStatus status = run(count, words);
    sk_terminal_free_words(words);
    return status;
}
#else
int main(int argc, char **argv)
{
    return run(argc, argv);
}
#endif
