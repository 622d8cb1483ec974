#include "game/system.h"

/* SYSTEM(name) stands for sk_name_system. The order counts within a phase. */
#define SYSTEMS(SYSTEM)   \
    SYSTEM(body_intake)   \
    SYSTEM(input)         \
    SYSTEM(gui)           \
    SYSTEM(actor)         \
    SYSTEM(net_intake)    \
    SYSTEM(spawn_point)   \
    SYSTEM(spawn)         \
    SYSTEM(player)        \
    SYSTEM(nearby)        \
    SYSTEM(navigation)    \
    SYSTEM(steering)      \
    SYSTEM(passage)       \
    SYSTEM(ai)            \
    SYSTEM(order)         \
    SYSTEM(wire)          \
    SYSTEM(script)        \
    SYSTEM(game)          \
    SYSTEM(reaction)      \
    SYSTEM(vehicle)       \
    SYSTEM(wheel)         \
    SYSTEM(track)         \
    SYSTEM(turret)        \
    SYSTEM(rotor)         \
    SYSTEM(animation)     \
    SYSTEM(riding)        \
    SYSTEM(player_camera) \
    SYSTEM(material)      \
    SYSTEM(level)         \
    SYSTEM(terrain)       \
    SYSTEM(scatter)       \
    SYSTEM(shape)         \
    SYSTEM(brush)         \
    SYSTEM(figure)        \
    SYSTEM(curve)         \
    SYSTEM(clip)          \
    SYSTEM(playing)       \
    SYSTEM(posing)        \
    SYSTEM(mesh)          \
    SYSTEM(cloth)         \
    SYSTEM(rope)          \
    SYSTEM(body)          \
    SYSTEM(emitter)       \
    SYSTEM(sound)         \
    SYSTEM(shot)          \
    SYSTEM(camera)        \
    SYSTEM(room)          \
    SYSTEM(portal)        \
    SYSTEM(gui_root)      \
    SYSTEM(gui_image)     \
    SYSTEM(gui_text)      \
    SYSTEM(post)          \
    SYSTEM(environment)   \
    SYSTEM(light)         \
    SYSTEM(network)

#define DECLARE(name) extern const SkSystem sk_##name##_system;
#define LIST(name) &sk_##name##_system,

SYSTEMS(DECLARE)

const SkSystem *const sk_systems[] = {SYSTEMS(LIST) NULL};

_Static_assert(SK_COUNT(sk_systems) - 1 <= 64, "the world keeps sets of systems in 64 bits");
