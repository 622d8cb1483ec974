#include "game/actors/events.h"
#include "game/behaviour/parts.h"
#include "game/physics/bodies.h"

/* A happening's arguments follow from the names of the parameters: see sk_happening_arguments. */
const SkNative sk_handlers[SK_HANDLER_COUNT + 1] = {
    [SK_ON_START] = {"onStart", .help = "The game has started, or the actor has been spawned."},
    [SK_ON_STEP] = {"onStep", "seconds:number",
                    .help = "Called 60 times a second while it is awake."},
    [SK_ON_RELOAD] = {"onReload", .help = "Its file or its variables changed while playing."},
    [SK_ON_MESSAGE] = {"onMessage", "message:string ...:any", .help = "From skSend or a wire."},
    [SK_ON_COLLIDE] = {"onCollide", "other?:node impulse:number x:number y:number z:number",
                       .help = "It has begun to touch something."},
    [SK_ON_ENTER] = {"onEnter", "other?:node", .help = "Something has entered its trigger."},
    [SK_ON_LEAVE] = {"onLeave", "other?:node", .help = "Something has left its trigger."},
    [SK_ON_USE] = {"onUse", "user?:actor", .help = "It was used. Having this makes it usable."},
    [SK_ON_DAMAGE] = {"onDamage", "amount:number attacker?:actor", .help = "It was hurt."},
    [SK_ON_DIE] = {"onDie", "attacker?:actor", .help = "Its health has run out."},
    [SK_ON_REVIVE] = {"onRevive", .help = "It is alive again."},
    [SK_ON_ATTACK] = {"onAttack", .help = "It began an attack, or its driver pressed attack."},
    [SK_ON_JUMP] = {"onJump", .help = "It jumped."},
    [SK_ON_LAND] = {"onLand", "speed:number ground?:actor", .help = "It landed."},
    [SK_ON_ENTER_VEHICLE] = {"onEnterVehicle", "other?:actor",
                             .help = "Called for the driver and for the vehicle, with the other."},
    [SK_ON_LEAVE_VEHICLE] = {"onLeaveVehicle", "other?:actor",
                             .help = "Called for the driver and for the vehicle, with the other."},
    [SK_ON_TAKE_OVER] = {"onTakeOver", .help = "The player now controls it."},
    [SK_ON_LET_GO] = {"onLetGo", .help = "The player no longer controls it."},
    [SK_ON_ARRIVE] = {"onArrive", .help = "It has got where it was sent."},
    [SK_ON_CLIP_END] = {"onClipEnd", .help = "A clip from skPlayClip has ended."},
    [SK_ON_CLICK] = {"onClick", "x:number y:number z:number",
                     .help = "It was clicked under the overhead camera."},
    [SK_ON_PRESS] = {"onPress", "button:gui_button", .help = "A button of a GUI was pressed."},
    [SK_ON_CHANGE] = {"onChange", "widget:node value:any",
                      .help = "The user changed a slider, a check box or a text field."},
    [SK_ON_SUBMIT] = {"onSubmit", "field:gui_field text:string",
                      .help = "Enter was pressed in a text field."},
    [SK_ON_CLOSE] = {"onClose", "menu:gui", .help = "The user closed a menu that is closable."},
    [SK_ON_PEER_JOIN] = {"onPeerJoin", "peer:integer",
                         .help = "A player has joined, or was there when the script started."},
    [SK_ON_PEER_LEAVE] = {"onPeerLeave", "peer:integer", .help = "A player has left."},
    [SK_ON_PEER_MESSAGE] = {"onPeerMessage", "peer:integer message:string ...:any",
                            .help = "From skSendToServer, in a server script."},
    [SK_ON_SERVER_MESSAGE] = {"onServerMessage", "message:string ...:any",
                              .help = "From skSendToPeer, in a client script."},
    [SK_ON_CHAT] = {"onChat", "peer:integer text:string", .help = "Someone has said a line."},
    [SK_ON_DISCONNECT] = {"onDisconnect", "reason:string",
                          .help = "Joining has failed, or the server is gone."},
};

/* SK_ON_START stands for none. */
static const struct {
    SkHandler handler;
    bool is_mutual;
} by_event[SK_EVENT_KIND_COUNT] = {
    [SK_EVENT_USED] = {SK_ON_USE, false},
    [SK_EVENT_DAMAGED] = {SK_ON_DAMAGE, false},
    [SK_EVENT_DIED] = {SK_ON_DIE, false},
    [SK_EVENT_REVIVED] = {SK_ON_REVIVE, false},
    [SK_EVENT_ATTACKED] = {SK_ON_ATTACK, false},
    [SK_EVENT_JUMPED] = {SK_ON_JUMP, false},
    [SK_EVENT_LANDED] = {SK_ON_LAND, false},
    [SK_EVENT_BUMPED] = {SK_ON_COLLIDE, true},
    [SK_EVENT_ENTERED] = {SK_ON_ENTER_VEHICLE, true},
    [SK_EVENT_LEFT] = {SK_ON_LEAVE_VEHICLE, true},
    [SK_EVENT_TAKEN_OVER] = {SK_ON_TAKE_OVER, false},
    [SK_EVENT_LET_GO] = {SK_ON_LET_GO, false},
    [SK_EVENT_ARRIVED] = {SK_ON_ARRIVE, false},
    [SK_EVENT_CLIP_ENDED] = {SK_ON_CLIP_END, false},
    [SK_EVENT_CLICKED] = {SK_ON_CLICK, false},
};

static void add_touch(SkHappenings *list, SkHandler handler, const SkTouch *touch, int side)
{
    SkId other = touch->actors[!side];
    SK_PUSH(list, (SkHappening){handler, touch->actors[side], touch->parts[side],
                                sk_id_is_none(other) ? touch->parts[!side] : other, touch->position,
                                touch->impulse});
}

void sk_happenings_gather(SkWorld *world, SkHappenings *list)
{
    list->count = 0;
    size_t count;
    const SkTouch *touches = sk_bodies_touches(world, &count);
    for (size_t i = 0; i < count; i++) {
        const SkTouch *touch = &touches[i];
        if (touch->kind == SK_TOUCH_BEGIN) {
            add_touch(list, SK_ON_COLLIDE, touch, 0);
            add_touch(list, SK_ON_COLLIDE, touch, 1);
        } else if (touch->kind != SK_TOUCH_END) {
            add_touch(list, touch->kind == SK_TOUCH_ENTER ? SK_ON_ENTER : SK_ON_LEAVE, touch, 0);
        }
    }
    const SkEvent *events = sk_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        SkEvent event = events[i];
        SkHandler handler = by_event[event.kind].handler;
        if (handler != SK_ON_START)
            SK_PUSH(list, (SkHappening){handler, event.actor, SK_NO_ID, event.other, event.position,
                                        event.amount});
        if (by_event[event.kind].is_mutual)
            SK_PUSH(list, (SkHappening){handler, event.other, SK_NO_ID, event.actor, event.position,
                                        event.amount});
    }
}

/* An optional parameter is the other party, x, y and z are the place, and the rest the amount. */
SkTuple sk_happening_arguments(const SkHappening *happening)
{
    SkTuple tuple = {0};
    for (const char *word = sk_handlers[happening->handler].parameters; word && *word;) {
        size_t length = strcspn(word, "?:");
        SkCell cell = {.kind = SK_CELL_NUMBER, .number = happening->amount};
        if (word[length] == '?')
            cell = (SkCell){.kind = SK_CELL_OBJECT, .object = happening->other};
        else if (length == 1)
            cell.number = happening->position.raw[word[0] - 'x'];
        tuple.cells[tuple.count++] = cell;
        word += strcspn(word, " ");
        word += *word == ' ';
    }
    return tuple;
}
