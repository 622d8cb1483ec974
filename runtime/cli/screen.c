#include "runtime/cli/screen.h"

#include "runtime/cli/command.h"

bool sk_screen_open(SkScreen *screen, const SkArguments *arguments, SkReport *report)
{
    SkError err;
    *screen = (SkScreen){.context = sk_headless_create(arguments->width, arguments->height, &err)};
    if (screen->context)
        screen->renderer = sk_renderer_create(sk_headless_lookup, screen->context, &err);
    return (screen->renderer && sk_renderer_configure(screen->renderer, arguments, &err)) ||
           sk_command_fail(report, NULL, &err);
}

void sk_screen_release(SkScreen *screen)
{
    if (screen->renderer)
        sk_renderer_destroy(screen->renderer);
    if (screen->context)
        sk_headless_destroy(screen->context);
    *screen = (SkScreen){0};
}

SkRenderPass sk_screen_pass(SkStage *stage, const SkArguments *arguments)
{
    return sk_stage_pass(stage, arguments, (float)arguments->width / (float)arguments->height);
}

bool sk_screen_draw(SkScreen *screen, SkStage *stage, const SkArguments *arguments,
                    SkReport *report)
{
    SkError err;
    if (!sk_renderer_begin(screen->renderer, SK_OFFSCREEN, arguments->width, arguments->height,
                           &err))
        return sk_command_fail(report, NULL, &err);
    SkRenderPass pass = sk_screen_pass(stage, arguments);
    sk_renderer_draw(screen->renderer, sk_world_draw_list(stage->world), &pass);
    sk_renderer_take_problems(screen->renderer, report);
    return true;
}
