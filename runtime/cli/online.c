/* `skene serve` and `skene join`: a world that steps in real time, with no window. */
#include "runtime/common/online.h"
#include "core/platform.h"
#include "game/network/network.h"
#include "runtime/cli/command.h"
#include "runtime/cli/dump.h"

#include <signal.h>

/* After a longer stall the game drops time, since catching up would only stall it again. */
#define LONGEST_LAG 0.25

/* A signal's handler can reach nothing else. */
static volatile sig_atomic_t is_interrupted;

static void note_interrupt(int number)
{
    (void)number;
    is_interrupted = 1;
}

static bool wait_for_debugger(void *user)
{
    (void)user;
    sk_sleep(SK_STEP_SECONDS);
    return !is_interrupted;
}

static void step(SkStage *stage)
{
    sk_debug_server_poll(stage->debugger);
    sk_world_step(stage->world);
    /* A new scene's ground must be there before its actors take a step. */
    sk_world_finish_loading(stage->world);
}

/* Until --time is up, Ctrl+C, or the game is over. A client first waits to hear whether it can
 * join. Gives whether it was ever in the game. */
static bool run_in_real_time(SkStage *stage, const SkArguments *arguments)
{
    double due = sk_clock_seconds();
    double end = arguments->given & SK_OPTION_TIME ? due + arguments->time : INFINITY;
    bool has_begun = false;
    for (;;) {
        SkNetStatus status = sk_network_status(stage->world);
        has_begun |= status == SK_NET_HOSTING || status == SK_NET_JOINED;
        double now = sk_clock_seconds();
        if (is_interrupted || status == SK_NET_OFFLINE || (has_begun && now >= end))
            return has_begun;
        if (now < due)
            sk_sleep(due - now);
        due = fmax(due, now - LONGEST_LAG) + SK_STEP_SECONDS;
        step(stage);
    }
}

static bool start(SkStage *stage, const SkArguments *arguments, const char *program,
                  SkReport *report)
{
    if (!sk_command_start(stage, arguments, report))
        return false;
    (void)signal(SIGINT, note_interrupt);
    (void)signal(SIGTERM, note_interrupt);
    SkError err;
    return sk_stage_open_debugger(stage, arguments, program,
                                  (SkDebugHost){.wait = wait_for_debugger}, report) &&
           (sk_stage_go_online(stage, arguments, true, &err) ||
            sk_command_fail(report, NULL, &err));
}

static bool serve(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    bool ok = start(&stage, arguments, "skene serve", report);
    if (ok)
        run_in_real_time(&stage, arguments);
    sk_stage_release(&stage);
    return ok;
}

/* A client that is put out of the game still prints what it saw last. */
static bool play(SkStage *stage, const SkArguments *arguments, SkReport *report)
{
    SkText text = {0};
    bool ok = run_in_real_time(stage, arguments);
    if (ok) {
        sk_dump_world(stage->world, &text);
        ok = sk_command_print(&text, report);
    }
    sk_text_release(&text);
    const char *reason = sk_network_reason(stage->world);
    if (!reason && sk_network_status(stage->world) == SK_NET_CONNECTING)
        reason = "the server does not answer";
    SkError err;
    return reason ? sk_fail(&err, "%s", reason) || sk_command_fail(report, NULL, &err) : ok;
}

static bool join(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    bool ok = start(&stage, arguments, "skene join", report) && play(&stage, arguments, report);
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_serve_command = {
    .name = "serve",
    .usage = "SCENE --port P [--bind ADDRESS] [--time T]",
    .summary = "runs a dedicated server, for T seconds or until Ctrl+C",
    .operand_count = 1,
    .options =
        SK_OPTION_MOUNT | SK_OPTION_THREADS | SK_OPTION_TIME | SK_OPTIONS_HOST | SK_OPTION_DEBUG,
    .required = SK_OPTION_PORT,
    .run = serve,
};

const SkCommand sk_join_command = {
    .name = "join",
    .usage = "SCENE --server HOST:PORT --time T",
    .summary = "joins a server for T seconds, and prints its world as JSON",
    .operand_count = 1,
    .options = SK_OPTIONS_RUN | SK_OPTIONS_JOIN | SK_OPTION_DEBUG,
    .required = SK_OPTION_SERVER | SK_OPTION_TIME,
    .run = join,
};
