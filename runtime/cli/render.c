#include "runtime/cli/command.h"
#include "runtime/cli/screen.h"

static bool take_picture(SkScreen *screen, SkStage *stage, const SkArguments *arguments,
                         SkReport *report)
{
    sk_screen_pass(stage, arguments);
    sk_command_run_time(stage, arguments);
    SkError err;
    return sk_screen_draw(screen, stage, arguments, report) &&
           (sk_renderer_save_frame(screen->renderer, arguments->width, arguments->height,
                                   arguments->output, &err) ||
            sk_command_fail(report, NULL, &err));
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    SkScreen screen = {0};
    bool ok = sk_command_start(&stage, arguments, report) &&
              sk_screen_open(&screen, arguments, report) &&
              take_picture(&screen, &stage, arguments, report);
    sk_screen_release(&screen);
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_render_command = {
    .name = "render",
    .usage = "SCENE -o OUT.png [--time T] [VIEW OPTION...]",
    .summary = "draws one frame to a PNG file",
    .operand_count = 1,
    .options = SK_OPTION_OUTPUT | SK_OPTIONS_RUN | SK_OPTIONS_VIEW,
    .required = SK_OPTION_OUTPUT,
    .run = run,
};
