/* A window with a button that counts its clicks. */
#include <ui/ui.h>

#include <stdio.h>

typedef struct Counter {
    UiControl *label;
    int clicks;
} Counter;

static void count(UiControl *button, void *user)
{
    (void)button;
    Counter *counter = user;
    char text[32];
    snprintf(text, sizeof text, "Clicks: %d", ++counter->clicks);
    ui_control_set_text(counter->label, text);
}

int main(void)
{
    UiApp *app = ui_app_create();
    UiControl *window = ui_window_create(
        app, &(UiWindowDesc){.base.width = 240, .title = "Counter", .padding = 16, .gap = 8});
    Counter counter = {.label = ui_label_create(
                           window, &(UiLabelDesc){.base.name = "count", .text = "Clicks: 0"})};
    ui_button_create(
        window,
        &(UiButtonDesc){.base.name = "add", .text = "Count", .on_click = count, .user = &counter});
    ui_window_show(window);
    int status = ui_app_run(app);
    ui_app_destroy(app);
    return status;
}
