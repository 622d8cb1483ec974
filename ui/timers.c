/* One-shot timers, and animations that run once per display refresh. */
#include "ui/internal/window.h"

#include <math.h>
#include <mmsystem.h>
#include <stdlib.h>

enum {
    FALLBACK_REFRESH_RATE = 60
};

static void remove_timer(UiApp *app, UiTimer **link)
{
    UiTimer *timer = *link;
    KillTimer(app->handle, (UINT_PTR)timer);
    *link = timer->next;
    free(timer);
}

static UiTimer **find_timer(UiControl *control, UiNotifyFn *fn)
{
    UiTimer **link = &control->app->timers;
    while (*link && ((*link)->control != control || (*link)->fn != fn))
        link = &(*link)->next;
    return link;
}

void ui_timer_start(UiControl *control, int milliseconds, UiNotifyFn *fn, void *user)
{
    if (control->is_destroyed)
        return;
    UiTimer **link = find_timer(control, fn);
    if (!*link)
        *link = ui_allocate(sizeof **link);
    **link = (UiTimer){.next = (*link)->next, .control = control, .fn = fn, .user = user};
    SetTimer(control->app->handle, (UINT_PTR)*link, (UINT)ui_max(milliseconds, 0), NULL);
}

void ui_timer_stop(UiControl *control, UiNotifyFn *fn)
{
    UiTimer **link = find_timer(control, fn);
    if (*link)
        remove_timer(control->app, link);
}

void ui_timers_fire(UiApp *app, UINT_PTR id)
{
    UiTimer **link = &app->timers;
    while (*link && (UINT_PTR)*link != id)
        link = &(*link)->next;
    if (!*link)
        return;
    UiTimer timer = **link;
    remove_timer(app, link);
    timer.fn(timer.control, timer.user);
}

void ui_timers_forget(UiControl *control)
{
    for (UiTimer **link = &control->app->timers; *link;) {
        if ((*link)->control == control)
            remove_timer(control->app, link);
        else
            link = &(*link)->next;
    }
    ui_animate(control, NULL, NULL);
}

static double now(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

static void start_frame_clock(UiApp *app)
{
    if (app->frame_period == 0.0) {
        HDC screen = GetDC(NULL);
        int rate = GetDeviceCaps(screen, VREFRESH);
        ReleaseDC(NULL, screen);
        app->frame_period = 1.0 / ui_max(rate, FALLBACK_REFRESH_RATE);
    }
    timeBeginPeriod(1); /* By default a wait is rounded up to 15.6 ms. */
}

static UiAnimation *find_animation(const UiControl *control)
{
    for (size_t i = 0; i < control->app->animation_count; i++) {
        if (control->app->animations[i].control == control)
            return &control->app->animations[i];
    }
    return NULL;
}

void ui_animate(UiControl *control, UiFrameFn *fn, void *user)
{
    UiApp *app = control->app;
    UiAnimation *running = find_animation(control);
    if (running) {
        *running = (UiAnimation){fn ? control : NULL, fn, user, running->last_time};
        return;
    }
    if (!fn || control->is_destroyed)
        return;
    if (app->animation_count == 0)
        start_frame_clock(app);
    app->animations = ui_reserve(app->animations, &app->animation_capacity,
                                 app->animation_count + 1, sizeof *app->animations);
    app->animations[app->animation_count++] = (UiAnimation){control, fn, user, now()};
}

static void drop_stopped_animations(UiApp *app)
{
    size_t kept = 0;
    for (size_t i = 0; i < app->animation_count; i++) {
        if (app->animations[i].control)
            app->animations[kept++] = app->animations[i];
    }
    if (kept == 0 && app->animation_count > 0)
        timeEndPeriod(1);
    app->animation_count = kept;
}

void ui_animations_tick(UiApp *app)
{
    if (ui_animations_wait(app) > 0)
        return;
    double time = now();
    app->next_frame_time = fmax(app->next_frame_time + app->frame_period, time);
    for (size_t i = 0; i < app->animation_count; i++) {
        UiAnimation animation = app->animations[i];
        app->animations[i].last_time = time;
        if (animation.control)
            animation.fn(animation.control, time - animation.last_time, animation.user);
    }
    drop_stopped_animations(app);
}

DWORD ui_animations_wait(const UiApp *app)
{
    if (app->animation_count == 0)
        return INFINITE;
    return (DWORD)fmax(0.0, (app->next_frame_time - now()) * 1000.0);
}
