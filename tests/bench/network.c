/* A server with 32 clients and 200 more actors that never stop, all within each other's range, on
 * loopback. It runs ten minutes of game time, or as many seconds as its argument says. */
#include "game/network/network.h"
#include "game/actors/actors.h"
#include "game/input/input.h"
#include "scene/targets/shape.h"
#include "scene/targets/spawn.h"

#include <malloc.h>
#include <stdio.h>
#include <time.h>

enum {
    CLIENTS = 32,
    ACTORS = 200,
    SECONDS_TO_SETTLE = 20,
    STEPS_PER_TURN = 45,
};

typedef struct Game {
    double seconds;
    SkAssets *assets;
    SkWorld *server, *clients[CLIENTS];
    SkInputFeed feeds[CLIENTS];
    SkId actors[ACTORS];
} Game;

/* It is one thread, so this is its time without that of other programs. */
static double processor_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double heap_megabytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static SkId add(SkScene *scene, const SkTarget *target, SkId parent, vec3s position, vec3s scale)
{
    SkId id = sk_scene_add(scene, target, NULL, parent, NULL);
    sk_scene_set_named(scene, id, "position", sk_value_vec3(position), NULL);
    sk_scene_set_named(scene, id, "scale", sk_value_vec3(scale), NULL);
    return id;
}

static SkScene *make_scene(Game *game)
{
    SkScene *scene = sk_scene_create();
    add(scene, &sk_shape_target, SK_NO_ID, (vec3s){{0, 0, -1}}, (vec3s){{500, 500, 1}});
    for (int i = 0; i < CLIENTS; i++)
        add(scene, &sk_spawn_target, SK_NO_ID, (vec3s){{2 * (float)i, 32, 0}}, GLMS_VEC3_ONE);
    for (int i = 0; i < ACTORS; i++) {
        div_t place = div(i, 14);
        vec3s position = {{5 * (float)place.rem, 5 * (float)place.quot, 0}};
        SkId id = game->actors[i] = add(scene, &sk_actor_target, SK_NO_ID, position, GLMS_VEC3_ONE);
        sk_scene_set_named(scene, id, "kind", (SkValue){.integer = SK_KIND_HUMANOID}, NULL);
        add(scene, &sk_shape_target, id, (vec3s){{0, 0, 0.9F}}, (vec3s){{0.3F, 0.3F, 0.9F}});
    }
    return scene;
}

/* Each client walks a square, over and over. */
static void write_recording(SkRecording *recording, uint64_t steps, int first_way)
{
    static const char *const ways[] = {"forward", "left", "back", "right"};
    for (uint64_t step = 0; step < steps; step += STEPS_PER_TURN) {
        uint64_t way = step / STEPS_PER_TURN + (uint64_t)first_way;
        sk_recording_add(recording, step, ways[way % 4], 0);
        sk_recording_add(recording, step, ways[(way + 1) % 4], 1);
    }
    recording->length = steps;
}

static bool start(Game *game, uint64_t steps, SkError *err)
{
    SkNetStandIns clock = {.seconds = &game->seconds};
    SkWorldDef def = {.assets = game->assets};
    game->server = sk_world_adopt(make_scene(game), &def);
    if (!sk_network_host(game->server, &(SkHostDef){.is_dedicated = true, .stand_ins = clock}, err))
        return false;
    SkNetAddressText address =
        sk_net_address_text(sk_transport_address(sk_network_transport(game->server)));
    for (int i = 0; i < CLIENTS; i++) {
        game->clients[i] = sk_world_adopt(sk_scene_create(), &def);
        write_recording(&game->feeds[i].recording, steps, i);
        sk_world_set_input(game->clients[i], &game->feeds[i]);
        if (!sk_network_join(game->clients[i], &(SkJoinDef){address.text, .stand_ins = clock}, err))
            return false;
    }
    return true;
}

/* Gives the milliseconds of the server's step. The actors walk in circles. */
static double step(Game *game)
{
    game->seconds += 1.0 / SK_STEPS_PER_SECOND;
    for (int i = 0; i < CLIENTS; i++)
        sk_world_step(game->clients[i]);
    double start = processor_milliseconds();
    for (int i = 0; i < ACTORS; i++) {
        float yaw = (float)fmod(game->seconds * 90 + i * 47, 360);
        sk_actor_decide(game->server, game->actors[i], (SkDecision){{{0, 1, 0}}, .yaw = yaw});
    }
    sk_world_step(game->server);
    return processor_milliseconds() - start;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static uint64_t received_by(const Game *game, int client)
{
    const SkTransport *transport = sk_network_transport(game->clients[client]);
    return transport ? sk_transport_bytes_received(transport) : 0;
}

/* The most that one client is sent in any one second, in kilobytes. */
static double run(Game *game, double *costs, size_t steps)
{
    uint64_t before[CLIENTS] = {0}, most = 0;
    for (size_t i = 0; i < steps; i++) {
        for (int client = 0; i % SK_STEPS_PER_SECOND == 0 && client < CLIENTS; client++) {
            uint64_t bytes = received_by(game, client) - before[client];
            most = i > 0 && bytes > most ? bytes : most;
            before[client] += bytes;
        }
        costs[i] = step(game);
    }
    return (double)most / 1000;
}

int main(int argc, char **argv)
{
    size_t steps = sk_steps_in(fmax(argc > 1 ? strtod(argv[1], NULL) : 600, 2));
    size_t settling = sk_steps_in(SECONDS_TO_SETTLE);
    Game game = {.seconds = 1, .assets = sk_assets_create(NULL)};
    double *costs = SK_NEW(double, steps + settling);
    SkError err = {"a client is not in the game"};
    bool ok = start(&game, settling + steps, &err);
    if (ok) {
        run(&game, costs, settling);
        const SkTransport *transport = sk_network_transport(game.server);
        double heap = heap_megabytes();
        size_t misses = sk_transport_heap_uses(transport);
        double kilobytes = run(&game, costs, steps);
        double heap_after = heap_megabytes();
        qsort(costs, steps, sizeof *costs, compare);
        printf("%d clients, %d more actors, %zu s\n", CLIENTS, ACTORS, steps / SK_STEPS_PER_SECOND);
        printf("server's step: median %.2f ms, 99.9%% under %.2f ms, longest %.2f ms\n",
               costs[steps / 2], costs[steps * 999 / 1000], costs[steps - 1]);
        printf("to a client: at most %.1f KB in a second, with the headers of IP and UDP\n",
               kilobytes);
        printf("heap of all 33 worlds: %.2f MB, then %.2f MB; %zu packets outside the buffers\n",
               heap, heap_after, sk_transport_heap_uses(transport) - misses);
    }
    for (int i = 0; i < CLIENTS; i++) {
        ok = ok && sk_network_status(game.clients[i]) == SK_NET_JOINED;
        sk_world_destroy(game.clients[i]);
        sk_recording_release(&game.feeds[i].recording);
    }
    if (!ok)
        (void)fprintf(stderr, "%s\n", err.message);
    sk_world_destroy(game.server);
    sk_assets_destroy(game.assets);
    free(costs);
    return !ok;
}
