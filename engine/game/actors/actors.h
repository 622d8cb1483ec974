/* Actors that live. A step has three parts: a controller decides (SK_PHASE_DECISIONS, which scripts
 * may overrule), the actor's kind reacts (SK_PHASE_REACTIONS, reaction.h), and its animation
 * follows (animation.h). What happened is told in the next step (events.h).
 *
 * Call these from a system's `step` or from outside a step. A reset forgets all that they did. With
 * an id that names no actor, they do nothing and give zeros. */
#pragma once

#include "game/actors/decision.h"
#include "game/system.h"
#include "scene/targets/actor.h"

#define SK_GRAVITY 9.81F /* m/s² */

/* In the order of a step: it opens, orders decide, actors react, and after physics those that stand
 * on or sit in something go along with it. */
extern const SkSystem sk_actor_system, sk_order_system, sk_reaction_system, sk_riding_system;

/* Who there is. */

/* Those awake that are more than an object with no controller, in an order that repeats from run to
 * run. The list lasts until the next step, so check that an id still names something. */
const SkId *sk_actors_awake(SkWorld *world, size_t *count);
/* Asleep, it neither decides, reacts nor animates, and costs nothing. Damage wakes it. Its body is
 * a separate matter: see sk_body_set_asleep. */
void sk_actor_set_asleep(SkWorld *world, SkId actor, bool asleep);
bool sk_actor_is_asleep(SkWorld *world, SkId actor);
/* The nearest actor at or above a node, or none. */
SkId sk_actor_of(SkWorld *world, SkId node);

/* Where it is. */

typedef struct SkFigure {
    vec3s feet; /* The middle of its underside; for what does not walk, its origin. */
    vec3s eye;
    vec3s velocity;
    float yaw; /* That it faces. */
    float radius, height;
    bool is_grounded;
} SkFigure;

SkFigure sk_actor_figure(SkWorld *world, SkId actor);
/* The unit vector along which it aims: as it has decided, or else the way that it faces. */
vec3s sk_actor_aim(SkWorld *world, SkId actor);
/* Puts its feet there, at rest. */
void sk_actor_place(SkWorld *world, SkId actor, vec3s feet, float yaw);
/* Adds to its velocity, whether it walks or is a dynamic body. */
void sk_actor_push(SkWorld *world, SkId actor, vec3s velocity);

/* Deciding. */

/* Who decides for it now, which taking over changes. Never SK_CONTROLLER_AUTO, and
 * SK_CONTROLLER_NONE while it is dead. An AI decides for those with SK_CONTROLLER_AI that have no
 * order; a vehicle with a driver does what the driver decides. */
SkController sk_actor_controller(SkWorld *world, SkId actor);
/* It holds until the next one, or until the controller changes. */
void sk_actor_decide(SkWorld *world, SkId actor, SkDecision decision);
SkDecision sk_actor_decision(SkWorld *world, SkId actor);
/* The decision that comes nearest to a velocity in the world, for the actor's kind: a walker runs
 * if it must, and a vehicle steers. */
SkDecision sk_actor_decision_for(SkWorld *world, SkId actor, vec3s velocity);

/* An order comes before the actor's AI, until it is done. orders.c steers it. */
typedef struct SkOrder {
    bool is_given;
    vec3s point;
    SkId target;     /* If it names an actor: go there instead, and attack it if it is an enemy. */
    uint32_t serial; /* Differs from one order to the next. */
} SkOrder;

void sk_actor_order(SkWorld *world, SkId actor, vec3s point, SkId target);
SkOrder sk_actor_current_order(SkWorld *world, SkId actor);
/* It stops, and SK_EVENT_ARRIVED is told if it got there. */
void sk_actor_end_order(SkWorld *world, SkId actor, bool has_arrived);

/* The player. */

/* The actor that the player controls, or none. While it drives, this is still the driver. */
SkId sk_player_actor(SkWorld *world);
/* The one before goes back to its own controller. None only lets go. False for a dead actor. */
bool sk_player_take_over(SkWorld *world, SkId actor);

/* Health and teams. The `health` row holds the running value. */

bool sk_actor_is_dead(SkWorld *world, SkId actor);
/* Both have a team, and not the same one. */
bool sk_actors_are_enemies(SkWorld *world, SkId a, SkId b);
/* Both have the same team. */
bool sk_actors_are_allies(SkWorld *world, SkId a, SkId b);

typedef struct SkDamage {
    float amount;  /* Below zero heals, up to the health that it started with. */
    SkId attacker; /* May be none. */
    vec3s push;    /* m/s */
} SkDamage;

/* An object has no health, and only gets the push and the event. */
void sk_actor_damage(SkWorld *world, SkId actor, SkDamage damage);
/* Back to full health, and on its feet. */
void sk_actor_revive(SkWorld *world, SkId actor);

/* Using and driving. SK_BUTTON_USE does these for a walker. */

/* What the button would use now, or none: the nearest actor ahead of it and in its reach that is
 * usable, or is a vehicle that it could enter. */
SkId sk_actor_find_usable(SkWorld *world, SkId user);
/* Tells SK_EVENT_USED, and enters it if it is a vehicle. */
void sk_actor_use(SkWorld *world, SkId user, SkId used);
/* Makes an object usable whatever its `is_usable` says, as for a script that has a use handler. It
 * outlasts a reset. */
void sk_actor_set_usable(SkWorld *world, SkId actor, bool usable);

/* False unless a living humanoid meets a vehicle with no driver. The driver is then hidden, has no
 * body, and goes where the vehicle goes. */
bool sk_actor_enter(SkWorld *world, SkId driver, SkId vehicle);
/* It steps out where there is room. False if there is none. */
bool sk_actor_leave(SkWorld *world, SkId driver);
SkId sk_actor_vehicle(SkWorld *world, SkId driver);
SkId sk_actor_driver(SkWorld *world, SkId vehicle);
