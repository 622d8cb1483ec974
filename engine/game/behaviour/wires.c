/* Wires: an event and an action, set in the property panel. */
#include "game/actors/animation.h"
#include "game/actors/puppets.h"
#include "game/behaviour/parts.h"
#include "game/gui/gui.h"
#include "game/network/scripting.h"
#include "game/sound/sounds.h"
#include "scene/targets/wire.h"

typedef struct WireItem {
    SkItem item;
    bool is_ready;
    bool has_started;
    bool has_acted;
} WireItem;

typedef struct Firing {
    SkId wire, cause;
    uint64_t due; /* A step. */
} Firing;

typedef struct Wiring {
    SkHappenings happenings;
    SK_ARRAY(Firing) firings;
} Wiring;

static const SkWireNode *node_of(SkWorld *world, SkId wire)
{
    return sk_scene_data(sk_world_scene(world), wire, &sk_wire_target);
}

static SkId target_of(SkWorld *world, SkId wire)
{
    const SkWireNode *node = node_of(world, wire);
    if (!sk_id_is_none(node->target))
        return node->target;
    SkId actor = sk_actor_of(world, wire);
    return sk_id_is_none(actor) ? sk_scene_parent(sk_world_scene(world), wire) : actor;
}

static SkWhere where_is(SkWorld *world, SkId wire, const char *parameter)
{
    return sk_scene_where(sk_world_scene(world), wire,
                          sk_target_find_property(&sk_wire_target, parameter, NULL));
}

/* Actions. */

typedef bool ActionFn(SkWorld *world, const SkWireNode *node, SkId target, SkId cause,
                      SkError *err);

static bool switch_node(SkWorld *world, const SkWireNode *node, SkId target, SkId cause,
                        SkError *err)
{
    (void)cause;
    (void)err;
    const SkScene *scene = sk_world_scene(world);
    bool shows = node->action == SK_WIRE_TOGGLE ? !sk_scene_node(scene, target)->visible
                                                : node->action == SK_WIRE_SHOW;
    sk_world_set_running(world, target,
                         sk_target_property(sk_scene_target(scene, target), SK_ROW_VISIBLE),
                         (SkValue){.flags = {shows}});
    return true;
}

static bool play_clip(SkWorld *world, const SkWireNode *node, SkId target, SkId cause, SkError *err)
{
    (void)cause;
    SkId actor = sk_actor_of(world, target);
    const SkActor *player = sk_scene_data(sk_world_scene(world), actor, &sk_actor_target);
    SkClipEnd end = player && sk_actor_walks(player) ? SK_CLIP_FADES : SK_CLIP_HOLDS;
    SkClipOptions options = {.end = node->clip_loop ? SK_CLIP_LOOPS : end};
    return sk_behaviour_play_clip(
        world, (SkClipRequest){actor, node->clip, options, node->clip_loop}, err);
}

static bool change_scene(SkWorld *world, const SkWireNode *node, SkId target, SkId cause,
                         SkError *err)
{
    (void)target;
    (void)cause;
    return node->scene ? sk_game_change_scene(world, NULL, node->scene, err)
                       : sk_fail(err, "it names no scene");
}

static bool send(SkWorld *world, const SkWireNode *node, SkId target, SkId cause, SkError *err)
{
    (void)err;
    sk_behaviour_send(world, sk_actor_of(world, target), node->message, cause);
    return true;
}

static bool delete_node(SkWorld *world, const SkWireNode *node, SkId target, SkId cause,
                        SkError *err)
{
    (void)node;
    (void)cause;
    sk_world_begin_changes(world);
    return sk_scene_delete(sk_world_scene(world), target, err);
}

static bool ask_program(SkWorld *world, const SkWireNode *node, SkId target, SkId cause,
                        SkError *err)
{
    (void)target;
    (void)cause;
    (void)err;
    sk_gui_request(world, node->action == SK_WIRE_QUIT ? SK_REQUEST_QUIT : SK_REQUEST_OPTIONS_MENU);
    return true;
}

static bool switch_sounds(SkWorld *world, const SkWireNode *node, SkId target, SkId cause,
                          SkError *err)
{
    (void)cause;
    const SkScene *scene = sk_world_scene(world);
    bool has_sound = false;
    for (SkId id = target; !sk_id_is_none(id); id = sk_scene_walk(scene, id, target)) {
        if (sk_scene_target(scene, id) != &sk_sound_target)
            continue;
        has_sound = true;
        bool plays = node->action == SK_WIRE_PLAY_SOUND;
        if (plays)
            sk_sound_play(world, id, 0);
        else
            sk_sound_stop(world, id, 0);
        sk_network_repeat(world, plays ? "skPlaySound" : "skStopSound",
                          &(SkTuple){{{SK_CELL_OBJECT, .object = id}}, 1}, NULL);
    }
    return has_sound || sk_fail(err, "'%s' has no sound", sk_scene_name(scene, target));
}

/* In a network game such a wire acts on each machine by itself, and any other on the server. */
static bool is_for_gui(const SkWireNode *node)
{
    return node->event == SK_WIRE_PRESS || node->event == SK_WIRE_CLOSE;
}

static void act(SkWorld *world, Firing firing)
{
    static ActionFn *const actions[] = {
        [SK_WIRE_TOGGLE] = switch_node,       [SK_WIRE_SHOW] = switch_node,
        [SK_WIRE_HIDE] = switch_node,         [SK_WIRE_CHANGE_SCENE] = change_scene,
        [SK_WIRE_PLAY_CLIP] = play_clip,      [SK_WIRE_SEND] = send,
        [SK_WIRE_DELETE] = delete_node,       [SK_WIRE_OPEN_OPTIONS] = ask_program,
        [SK_WIRE_QUIT] = ask_program,         [SK_WIRE_PLAY_SOUND] = switch_sounds,
        [SK_WIRE_STOP_SOUND] = switch_sounds,
    };
    const SkScene *scene = sk_world_scene(world);
    const SkWireNode *node = node_of(world, firing.wire);
    if (!node)
        return;
    sk_world_act_locally(world, is_for_gui(node));
    SkId target = target_of(world, firing.wire);
    SkError err;
    if ((!sk_wire_has_target(node) || node->action == SK_WIRE_PLAY_CLIP ||
         sk_scene_has(scene, target)) &&
        !actions[node->action](world, node, target, firing.cause, &err))
        sk_report_add(sk_world_messages(world), SK_WARNING, where_is(world, firing.wire, "action"),
                      "the wire '%s' does nothing: %s", sk_scene_name(scene, firing.wire),
                      err.message);
}

/* Events. */

static void fire(SkWorld *world, WireItem *item, SkId cause)
{
    const SkWireNode *node = node_of(world, item->item.id);
    if ((node->is_once && item->has_acted) ||
        (sk_world_role(world) == SK_WORLD_CLIENT && !is_for_gui(node)))
        return;
    item->has_acted = true;
    Wiring *wiring = sk_world_state(world, &sk_wire_system);
    SK_PUSH(&wiring->firings,
            (Firing){item->item.id, cause, sk_world_step_count(world) + sk_steps_in(node->delay)});
}

static bool is_player(SkWorld *world, SkId id)
{
    return sk_actor_is_played(world, id) || sk_actor_is_played(world, sk_actor_driver(world, id));
}

static bool is_set_off(SkWorld *world, SkId wire, const SkHappening *happening)
{
    static const SkHandler handlers[] = {
        [SK_WIRE_ENTER] = SK_ON_ENTER, [SK_WIRE_LEAVE] = SK_ON_LEAVE,
        [SK_WIRE_USE] = SK_ON_USE,     [SK_WIRE_COLLIDE] = SK_ON_COLLIDE,
        [SK_WIRE_DIE] = SK_ON_DIE,     [SK_WIRE_START] = SK_ON_START,
        [SK_WIRE_PRESS] = SK_ON_PRESS, [SK_WIRE_CLOSE] = SK_ON_CLOSE,
    };
    const SkWireNode *node = node_of(world, wire);
    if (handlers[node->event] != happening->handler)
        return false;
    SkId owner = sk_actor_of(world, wire);
    SkId subject = happening->actor;
    if (sk_id_is_none(owner)) { /* It may hang under a bare shape. */
        owner = sk_scene_parent(sk_world_scene(world), wire);
        subject = happening->part;
    }
    return !sk_id_is_none(owner) && sk_id_equal(owner, subject) &&
           (node->cause == SK_WIRE_BY_ANYONE || node->event == SK_WIRE_DIE ||
            is_player(world, happening->other));
}

static void fire_for_gui(SkWorld *world, WireItem *item, SkGuiEvent event)
{
    const SkScene *scene = sk_world_scene(world);
    SkWireEvent wanted = event.kind == SK_GUI_CLOSED ? SK_WIRE_CLOSE : SK_WIRE_PRESS;
    bool is_edit = event.kind == SK_GUI_CHANGED &&
                   sk_scene_target(scene, event.widget) != &sk_widget_targets[SK_WIDGET_CHECK];
    if (!is_edit && node_of(world, item->item.id)->event == (int32_t)wanted &&
        sk_id_equal(sk_scene_parent(scene, item->item.id), event.widget))
        fire(world, item, event.widget);
}

static void get_ready(SkWorld *world, WireItem *item)
{
    const SkWireNode *node = node_of(world, item->item.id);
    item->is_ready = true;
    if (node->event == SK_WIRE_USE)
        sk_actor_set_usable(world, sk_actor_of(world, item->item.id), true);
    if (node->event == SK_WIRE_START && !item->has_started)
        fire(world, item, SK_NO_ID);
    item->has_started = true;
}

static void step(SkWorld *world)
{
    Wiring *wiring = sk_world_state(world, &sk_wire_system);
    sk_happenings_gather(world, &wiring->happenings);
    size_t count, gui_event_count;
    const SkGuiEvent *gui_events = sk_gui_events(world, &gui_event_count);
    WireItem *items = sk_world_items(world, &sk_wire_system, &count);
    for (WireItem *item = items; item < items + count; item++) {
        if (!item->is_ready)
            get_ready(world, item);
        for (size_t i = 0; i < wiring->happenings.count; i++) {
            if (is_set_off(world, item->item.id, &wiring->happenings.items[i]))
                fire(world, item, wiring->happenings.items[i].other);
        }
        for (size_t i = 0; i < gui_event_count; i++)
            fire_for_gui(world, item, gui_events[i]);
    }
    /* Deleting goes last, so that it does not take an actor's other wires away before they act. */
    for (int deletes = 0; deletes < 2; deletes++) {
        size_t kept = 0;
        for (size_t i = 0; i < wiring->firings.count; i++) {
            Firing firing = wiring->firings.items[i];
            const SkWireNode *node = node_of(world, firing.wire);
            if (node && firing.due <= sk_world_step_count(world) &&
                (node->action == SK_WIRE_DELETE) == deletes)
                act(world, firing);
            else if (node)
                wiring->firings.items[kept++] = firing;
        }
        wiring->firings.count = kept;
    }
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    SkId wire = ((WireItem *)data)->item.id;
    const SkScene *scene = sk_world_scene(world);
    const SkWireNode *node = node_of(world, wire);
    SkError err = {0};
    if (node->action == SK_WIRE_CHANGE_SCENE && node->scene)
        free(sk_game_find(world, NULL, node->scene, &err));
    if (node->event == SK_WIRE_USE && sk_id_is_none(sk_actor_of(world, wire)))
        sk_fail(&err, "only an actor can be used, and it is under none");
    else if (is_for_gui(node) && !sk_widget_node(scene, sk_scene_parent(scene, wire)))
        sk_fail(&err, "put it under a button or a gui");
    else if (node->event != SK_WIRE_START && sk_id_is_none(sk_scene_parent(scene, wire)))
        sk_fail(&err, "put it under an actor or a trigger");
    if (*err.message)
        sk_report_add(report, SK_WARNING, where_is(world, wire, "scene"),
                      "the wire '%s' does nothing: %s", sk_scene_name(scene, wire), err.message);
}

static bool refresh(SkWorld *world, void *item)
{
    (void)world;
    ((WireItem *)item)->is_ready = false;
    return false;
}

static void teleport(SkWorld *world, void *item)
{
    refresh(world, item);
}

static void reset(SkWorld *world, void *data)
{
    (void)world;
    WireItem *item = data;
    *item = (WireItem){.item = item->item};
}

static void release_state(void *data)
{
    Wiring *wiring = data;
    SK_RELEASE(&wiring->happenings);
    SK_RELEASE(&wiring->firings);
}

static void restart(SkWorld *world)
{
    release_state(sk_world_state(world, &sk_wire_system));
}

const SkSystem sk_wire_system = {
    .target = &sk_wire_target,
    .item_size = sizeof(WireItem),
    .state_size = sizeof(Wiring),
    .phase = SK_PHASE_SCRIPTS,
    .is_simulation = true,
    .subsystem = SK_LOG_SCRIPT,
    .refresh = refresh,
    .release_state = release_state,
    .check = check,
    .step = step,
    .restart = restart,
    .reset = reset,
    .teleport = teleport,
};
