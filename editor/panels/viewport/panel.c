#include "editor/panels/view_icons.h"
#include "editor/panels/viewport/parts.h"
#include "editor/viewport/picture.h"

static void destroy(UiControl *panel, void *user)
{
    (void)panel;
    const EdWorkbench *bench = user;
    EdViewport *viewport = ed_viewport_of(bench->editor);
    SkRenderer *renderer = ed_viewport_renderer(viewport);
    ed_viewport_destroy(viewport);
    if (renderer && ui_gl_make_current(bench->gl))
        sk_renderer_destroy(renderer);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    ed_add_view_icons(bench->app);
    ed_viewport_create(bench->editor);
    ed_viewport_toolbar_create(panel, bench);
    ed_build_bar_create(panel, bench);
    ed_face_bar_create(panel, bench);
    ed_viewport_notices_create(panel, bench);
    ed_viewport_view_create(panel, bench);
    ed_conflict_bar_create(panel, bench);
    ui_control_listen(panel, &(UiEvents){.on_destroy = destroy}, (void *)bench);
}

static void focus(UiControl *panel)
{
    ui_control_focus(ui_control_find(panel, "view"));
}

const EdPanelDef ed_viewport_panel = {
    .name = "viewport", .title = "Viewport", .icon = "viewport", .create = create, .focus = focus};
