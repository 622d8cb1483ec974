#include "core/number.h"
#include "core/platform.h"
#include "runtime/cli/command.h"
#include "runtime/cli/screen.h"

/* In seconds, over the whole run. */
typedef struct Timings {
    double load;
    double steps; /* With making each frame ready to draw. */
    double frames;
} Timings;

static bool run_frames(SkScreen *screen, SkStage *stage, const SkArguments *arguments,
                       Timings *timings, SkReport *report)
{
    for (int frame = 0; frame < arguments->frames; frame++) {
        double start = sk_clock_seconds();
        sk_world_step(stage->world);
        sk_world_draw_list(stage->world);
        timings->steps += sk_clock_seconds() - start;
        if (screen->renderer) {
            if (!sk_screen_draw(screen, stage, arguments, report))
                return false;
            sk_renderer_finish(screen->renderer);
        }
        timings->frames += sk_clock_seconds() - start;
    }
    return true;
}

static void add_milliseconds(SkText *out, const char *key, double seconds)
{
    sk_text_printf(out, "\"%s\": ", key);
    sk_text_add_float(out, (float)(round(seconds * 1e7) / 1e4));
    sk_text_add(out, ", ");
}

static bool print_figures(const SkScreen *screen, const Timings *timings, int frames,
                          SkReport *report)
{
    SkRenderStats stats =
        screen->renderer ? sk_renderer_stats(screen->renderer) : (SkRenderStats){0};
    SkText text = {0};
    sk_text_add_char(&text, '{');
    add_milliseconds(&text, "load_ms", timings->load);
    add_milliseconds(&text, "step_ms", timings->steps / fmax(frames, 1));
    add_milliseconds(&text, "frame_ms", timings->frames / fmax(frames, 1));
    sk_text_printf(&text, "\"draw_calls\": %zu, \"triangles\": %zu", stats.draw_calls,
                   stats.triangles);
    if (screen->renderer && frames > 0)
        sk_text_printf(&text, ", \"renderer\": \"%s\"", sk_render_path_name(stats.path));
    sk_text_add(&text, "}\n");
    bool is_printed = sk_command_print(&text, report);
    sk_text_release(&text);
    return is_printed;
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    SkScreen screen = {0};
    double start = sk_clock_seconds();
    bool ok = sk_command_start(&stage, arguments, report);
    Timings timings = {.load = sk_clock_seconds() - start};
    if (ok && !(arguments->given & SK_OPTION_NO_RENDER)) {
        sk_screen_pass(&stage, arguments);
        ok = sk_screen_open(&screen, arguments, report);
    }
    if (ok) {
        sk_command_run_time(&stage, arguments);
        ok = run_frames(&screen, &stage, arguments, &timings, report) &&
             print_figures(&screen, &timings, arguments->frames, report);
    }
    sk_screen_release(&screen);
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_bench_command = {
    .name = "bench",
    .usage = "SCENE --frames N [--no-render] [VIEW OPTION...]",
    .summary = "steps and draws as the player does, and prints timings as JSON",
    .operand_count = 1,
    .options = SK_OPTION_FRAMES | SK_OPTION_NO_RENDER | SK_OPTIONS_RUN | SK_OPTIONS_VIEW,
    .required = SK_OPTION_FRAMES,
    .run = run,
};
