#include "editor/panels/object_icons.h"

#include "core/text.h"

#define CUBE "M8 1.8L13.8 4.8V11.2L8 14.2L2.2 11.2V4.8Z"
#define CUBE_EDGES "M2.2 4.8L8 7.8L13.8 4.8M8 7.8V14.2"
#define CUBE_TOP "M8 1.8L13.8 4.8L8 7.8L2.2 4.8Z"
#define BALL "O8 8 6.2"
#define CAPSULE "M4.5 5C4.5 0.4 11.5 0.4 11.5 5V11C11.5 15.6 4.5 15.6 4.5 11Z"
#define LID "M3.5 4C3.5 1.2 12.5 1.2 12.5 4C12.5 6.8 3.5 6.8 3.5 4Z"
#define GEM "M8 1.6L14.2 6.2L11.8 13.8H4.2L1.8 6.2Z"
#define FLAME                                                                     \
    "M8.4 1.4C8.8 4.6 12.8 6.2 12.8 10C12.8 16 3.2 16 3.2 10C3.2 8.4 4.2 7 5 6.2" \
    "Q5.4 7.6 6.4 8C6.2 5.4 6.8 3 8.4 1.4Z"
#define BULB "M5.8 11.5C5.8 9.4 3.6 8.8 3.6 6C3.6 0.2 12.4 0.2 12.4 6C12.4 8.8 10.2 9.4 10.2 11.5Z"
#define CAMERA "M1.5 4.5H10.5V12.5H1.5Z"
#define SPEAKER "M1.8 5.8H4.6L8.4 2.6V13.4L4.6 10.2H1.8Z"
#define BONE "M3.6 12.4L5 7L12.4 3.6L9 11Z"
#define PAGE "M3.5 1.5H9.5L12.5 4.5V14.5H3.5Z"
#define BANNER "M3 3C7 0.8 10 5.2 14 3V10C10 12.2 7 7.8 3 10Z"
#define HILLS "M1.5 13.5L6 6L9 10.5L11 8L14.5 13.5Z"
#define TOP_LAYER "M8 2L14.5 5.5L8 9L1.5 5.5Z"
#define SCREEN "M1.5 2.5H14.5V11.8H1.5Z"
#define FRAME "M1.5 2.5H14.5V13.5H1.5Z"
#define PILL "M4.5 4.5H11.5C16 4.5 16 11.5 11.5 11.5H4.5C0 11.5 0 4.5 4.5 4.5Z"
#define MAP "M1.5 3.5L5.5 2.2L10.5 3.8L14.5 2.5V12.5L10.5 13.8L5.5 12.2L1.5 13.5Z"

static const UiIcon icons[] = {
    {"actor", .stroke = "M3 6.5H13M8 6.5V10L5.2 14.4M8 10L10.8 14.4", .fill = "O8 3 2"},
    {"brush", .stroke = "M2 13.5V7L7 2.5H14V13.5ZM2 7H9.5V13.5M9.5 7L14 2.5",
     .tint = "M2 7H9.5V13.5H2Z"},
    {"reference_figure",
     .stroke = "M3 6.5H10M6.5 6.5V10L4.5 14.4M6.5 10L8.5 14.4M12 1.5H15M13.5 1.5V14.5M12 14.5H15",
     .fill = "O6.5 3 2"},
    {"shape", .stroke = CUBE CUBE_EDGES, .tint = CUBE_TOP},
    {"box", .stroke = CUBE CUBE_EDGES, .tint = CUBE_TOP},
    {"sphere", .stroke = BALL "M1.8 8C3 11.2 13 11.2 14.2 8", .tint = BALL},
    {"capsule", .stroke = CAPSULE "M4.5 5.6Q8 7.8 11.5 5.6", .tint = CAPSULE},
    {"cylinder", .stroke = LID "M3.5 4V12C3.5 15 12.5 15 12.5 12V4", .tint = LID},
    {"mesh", .stroke = GEM "M1.8 6.2L8 8.4L14.2 6.2M8 1.6V8.4M4.2 13.8L8 8.4L11.8 13.8",
     .tint = GEM},
    {"emitter", .stroke = FLAME, .tint = FLAME},
    {"light", .stroke = BULB "M6.2 14.2H9.8", .tint = BULB},
    {"camera", .stroke = CAMERA "M10.5 7.5L14.5 5V12L10.5 9.5", .tint = CAMERA},
    {"sound", .stroke = SPEAKER "M10.7 5.8Q12.3 8 10.7 10.2M12.7 3.8Q16 8 12.7 12.2",
     .tint = SPEAKER},
    {"spawn", .stroke = "M4.5 14.5V1.5L13 4.8L4.5 8M2 14.5H8", .tint = "M4.5 1.5L13 4.8L4.5 8Z"},
    {"gamepad",
     .stroke = "M4.5 4.5H11.5C15 4.5 16 13 13 12.5L10.5 10.5H5.5L3 12.5C0 13 1 4.5 4.5 4.5Z"
               "M3.6 7.5H6.4M5 6.1V8.9",
     .fill = "O11 7.5 1"},
    {"terrain", .stroke = "M1.5 13.5L6 3.5L9 9.5L11 7L14.5 13.5ZM4.4 7.2L6 8.2L7.6 6.8",
     .tint = "M1.5 13.5L6 3.5L9 9.5L11 7L14.5 13.5Z"},
    {"scatter", .stroke = "M5 2L8.2 10.5H1.8ZM5 10.5V14M11.8 6L14.4 12H9.2ZM11.8 12V14",
     .tint = "M5 2L8.2 10.5H1.8ZM11.8 6L14.4 12H9.2Z"},
    {"room", .stroke = "M6 13.5H2.5V2.5H13.5V13.5H10", .tint = "M2.5 2.5H13.5V13.5H2.5Z"},
    {"portal", .stroke = "M1.5 14.5H14.5M4.5 14.5V1.5H11.5V14.5", .fill = "O9.3 8.5 0.9",
     .tint = "M4.5 1.5H11.5V14.5H4.5Z"},
    {"route", .stroke = "M3 13L5.5 4L12.5 10.5L13 3", .fill = "O3 13 1.8O5.5 4 1.8O12.5 10.5 1.8"},
    {"waypoint", .stroke = "M4 14.5V2L13 5L4 8", .tint = "M4 2L13 5L4 8Z"},
    {"joint", .stroke = "M2.5 13.5L6.3 9.2M10.2 6.6L14.2 5.2O8 7.4 2.4", .tint = "O8 7.4 2.4"},
    {"cloth", .stroke = BANNER "M3 1.5V14.5", .tint = BANNER},
    {"rope", .stroke = "M3 3.5C3 16 13 16 13 6.5", .fill = "O3 3 1.7O13 6 1.7"},
    {"prefab", .stroke = CUBE CUBE_EDGES, .fill = CUBE_TOP, .tint = CUBE},
    {"instance", .stroke = CUBE CUBE_EDGES, .fill = CUBE_TOP, .tint = CUBE},
    {"material", .stroke = BALL, .fill = "M12.4 3.6C18 9.6 9.6 18 3.6 12.4Q11 11 12.4 3.6Z"},
    {"import", .stroke = MAP "M5.5 2.2V12.2M10.5 3.8V13.8", .tint = MAP},
    {"environment", .stroke = HILLS, .fill = "O12 3.8 1.9", .tint = HILLS},
    {"post", .stroke = TOP_LAYER "M1.5 8.3L8 11.8L14.5 8.3M1.5 11L8 14.5L14.5 11",
     .tint = TOP_LAYER},
    {"curve", .stroke = "M3 12.5C9 12.5 7 3.5 13 3.5", .fill = "O2.8 12.5 1.9O13.2 3.5 1.9"},
    {"clip", .stroke = "M1.5 3.5H14.5V12.5H1.5Z", .fill = "M8 5L11 8L8 11L5 8Z",
     .tint = "M1.5 3.5H14.5V12.5H1.5Z"},
    {"bone", .stroke = BONE, .fill = "O3.2 12.8 1.8O12.8 3.2 1.5", .tint = BONE},
    {"image", .stroke = "M1.5 2.5H14.5V13.5H1.5ZM1.5 12L6 7.5L10 11.5L12 9.5L14.5 12",
     .fill = "O11 5.8 1.3"},
    {"scene",
     .stroke = "M1.5 2.5H14.5V13.5H1.5ZM1.5 5.5H14.5M5.5 2.5L4 5.5M9 2.5L7.5 5.5"
               "M12.5 2.5L11 5.5",
     .tint = "M1.5 5.5H14.5V13.5H1.5Z"},
    {"script", .stroke = PAGE "M5.8 7.5H10.2M5.8 10.5H9", .tint = PAGE},
    {"wire", .stroke = "M4.6 4H7C10 4 6 12 9 12H11.4O3 4 1.6", .fill = "O13 12 2"},
    {"gui", .stroke = SCREEN "M5.5 14.5H10.5M4 9.5H8", .fill = "O11.3 5.2 1.2", .tint = SCREEN},
    {"gui_panel", .stroke = FRAME "M1.5 5.5H14.5", .tint = FRAME},
    {"gui_image", .stroke = FRAME "M1.5 12L6 7.5L10 11.5L12 9.5L14.5 12", .fill = "O11 5.8 1.3"},
    {"gui_text", .stroke = "M3 5V2.8H13V5M8 2.8V13.2M5.8 13.2H10.2"},
    {"gui_button", .stroke = PILL "M5.5 8H10.5", .tint = PILL},
    {"gui_check", .stroke = "M2.5 2.5H13.5V13.5H2.5ZM5 8.2L7.2 10.5L11 5.5"},
    {"gui_slider", .stroke = "M1.5 8H14.5", .fill = "O10 8 2.8"},
    {"gui_bar", .stroke = "M1.5 5.5H14.5V10.5H1.5Z", .fill = "M1.5 5.5H9.5V10.5H1.5Z"},
    {"gui_field", .stroke = "M1.5 3.5H14.5V12.5H1.5ZM4.5 6V10"},
    {"vehicle",
     .stroke = "M2.6 11H1.5V8L4 7.2L5.6 4H10.4L12 7.2L14.5 8V11H13.4M6.4 11H9.6M4 7.2H12",
     .fill = "O4.5 11.4 1.9O11.5 11.4 1.9", .tint = "M4 7.2L5.6 4H10.4L12 7.2Z"},
    {"wheel", .stroke = BALL "O8 8 3.2", .fill = "O8 8 1.1", .tint = BALL},
    {"track", .stroke = "M4.5 4.5H11.5C16 4.5 16 11.5 11.5 11.5H4.5C0 11.5 0 4.5 4.5 4.5Z",
     .fill = "O4.5 8 1.3O8 8 1.3O11.5 8 1.3"},
    {"turret", .stroke = "M1.5 12.5C1.5 4.5 10.5 4.5 10.5 12.5ZM8.8 8L14.5 4.5",
     .tint = "M1.5 12.5C1.5 4.5 10.5 4.5 10.5 12.5Z"},
    {"rotor", .stroke = "M8 8V1.5M8 8L2.4 11.3M8 8L13.6 11.3", .fill = "O8 8 2"},
    {"group",
     .stroke = "M1.5 5V1.5H5M11 1.5H14.5V5M14.5 11V14.5H11M5 14.5H1.5V11M5.5 5.5H10.5"
               "V10.5H5.5Z",
     .tint = "M5.5 5.5H10.5V10.5H5.5Z"},
    {"hierarchy", .stroke = "M2 3.5H14M4.5 3.5V12.5H6.5M4.5 8H6.5M9 8H14M9 12.5H14"},
    {"properties", .stroke = "M2 4.5H14M2 11.5H14", .fill = "O6 4.5 2.2O10.5 11.5 2.2"},
};

void ed_add_object_icons(UiApp *app)
{
    ui_app_add_icons(app, icons, SK_COUNT(icons));
}

UiColor ed_target_color(const UiTheme *theme, const SkTarget *target)
{
    static const struct {
        const char *target;
        UiColor on_dark, on_light;
    } colors[] = {
        {"actor", 0xFF7FD1A0, 0xFF1F8A4C},    {"mesh", 0xFF79C4E0, 0xFF1A7C9F},
        {"emitter", 0xFFF59A5B, 0xFFCC5A10},  {"light", 0xFFF0D068, 0xFFA57C00},
        {"camera", 0xFFC3A0F0, 0xFF7B4BC4},   {"instance", 0xFF6FA8F7, 0xFF2570D4},
        {"material", 0xFFEE9BBB, 0xFFBC3F73}, {"sound", 0xFF66D9D0, 0xFF0F857D},
        {"gui", 0xFFB5D96B, 0xFF5E8A12},
    };
    for (size_t i = 0; i < SK_COUNT(colors); i++) {
        if (sk_equal(colors[i].target, target->is_gui ? "gui" : target->name))
            return theme->is_dark ? colors[i].on_dark : colors[i].on_light;
    }
    return 0;
}
