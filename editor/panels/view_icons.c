#include "editor/panels/view_icons.h"

#include "core/memory.h"

#define POINTER "M4 2L12.5 9.5L8.6 9.8L10.4 13.6L8.6 14.4L6.8 10.6L4 13Z"
#define DIAMOND "M8 0.8L15.2 8L8 15.2L0.8 8Z"
#define STAIRS "M1.5 13.5V10.5H5.5V6.5H9.5V2.5H13.5V13.5Z"
#define ARCH "M1.5 13.5V9C1.5 0.4 14.5 0.4 14.5 9V13.5H11V9C11 5 5 5 5 9V13.5Z"
#define NOTCHED "M2.5 3.5H7.5V8.5H12.5V13.5H2.5Z"
#define SCREEN "M1.5 2.5H14.5V13.5H1.5Z"

static const UiIcon icons[] = {
    {"select", .stroke = POINTER, .tint = POINTER},
    {"move", .stroke = "M8 3V13M3 8H13",
     .fill =
         "M8 0.5L10.5 3.8H5.5ZM8 15.5L5.5 12.2H10.5ZM0.5 8L3.8 5.5V10.5ZM15.5 8L12.2 10.5V5.5Z"},
    {"rotate",
     .stroke = "M13.4 9.2C12.6 13.6 6.6 15.2 3.6 11.4C0.8 7.8 3.2 2.5 8 2.5C9.6 2.5 11 3.2 12 4.2",
     .fill = "M14.4 1.8V6.6H9.6ZO8 8 1.3"},
    {"scale", .stroke = "M2.5 8.5H7.5V13.5H2.5ZM8.5 7.5L12.5 3.5", .fill = "M9.4 1.8H14.2V6.6Z",
     .tint = "M2.5 8.5H7.5V13.5H2.5Z"},
    {"local", .stroke = "M6.5 13L2.5 4.5M6.5 13L14 9.5M6.5 13L9.5 5",
     .fill = "O2.5 4 1.6O14 9.5 1.6O9.7 4.5 1.6"},
    {"snap",
     .stroke =
         "M2.5 2.5H6V8.5Q6 10.5 8 10.5Q10 10.5 10 8.5V2.5H13.5V8.5Q13.5 14 8 14Q2.5 14 2.5 8.5Z",
     .fill = "M2.5 2.5H6V5.5H2.5ZM10 2.5H13.5V5.5H10Z"},
    {"ramp", .stroke = "M1.5 13.5L14.5 4V13.5Z", .tint = "M1.5 13.5L14.5 4V13.5Z"},
    {"stairs", .stroke = STAIRS, .tint = STAIRS},
    {"arch", .stroke = ARCH, .tint = ARCH},
    {"reshape", .stroke = "M3 13V5L12 3L13 13Z", .fill = "O3 13 1.9O3 5 1.9O12 3 1.9O13 13 1.9"},
    {"measure", .stroke = "M1.5 5.5H14.5V11.5H1.5ZM4.5 5.5V8M8 5.5V9M11.5 5.5V8"},
    {"hollow", .stroke = "M2.5 2.5H13.5V13.5H2.5ZM5.5 5.5H10.5V10.5H5.5Z"},
    {"subtract", .stroke = NOTCHED "M10 2H14V6", .tint = NOTCHED},
    {"array", .stroke = "M1.5 5.5H4.5V10.5H1.5ZM6.5 5.5H9.5V10.5H6.5ZM11.5 5.5H14.5V10.5H11.5Z"},
    {"grid", .stroke = "M5.5 2V14M10.5 2V14M2 5.5H14M2 10.5H14"},
    {"four-views", .stroke = SCREEN "M8 2.5V13.5M1.5 8H14.5", .tint = "M1.5 2.5H8V8H1.5Z"},
    {"frame", .stroke = "M2.5 5.5V2.5H5.5M10.5 2.5H13.5V5.5M13.5 10.5V13.5H10.5M5.5 13.5H2.5V10.5",
     .fill = "O8 8 2.2"},
    {"drop", .stroke = "M8 1.5V8M2 13.5H14", .fill = "M4.5 7H11.5L8 11.5Z"},
    {"viewport", .stroke = SCREEN "M1.5 11.5L6 7L9 10L11 8L14.5 11.5", .tint = SCREEN},
    {"console", .stroke = SCREEN "M4.2 5.8L6.6 8L4.2 10.2M8 10.5H11.5", .tint = SCREEN},
    {"timeline", .stroke = "M1.5 12.5H14.5M2.5 12.5V9.5M9.5 12.5V9.5M13.5 12.5V9.5M6 5V12.5",
     .fill = "M3.4 2H8.6V4L6 6.5L3.4 4Z"},
    {"key", .fill = DIAMOND},
    {"key-hollow", .stroke = "M8 2.2L13.8 8L8 13.8L2.2 8Z"},
    {"key-step", .fill = "M2.5 2.5H13.5V13.5H2.5Z"},
    {"key-round", .fill = "O8 8 6.2"},
    {"key-event", .fill = "M2.5 1.5H13.5V9L8 15L2.5 9Z"},
    {"key-add", .stroke = "M12.5 1V6M10 3.5H15", .fill = "M6.5 4L12 9.5L6.5 15L1 9.5Z"},
    {"key-previous", .stroke = "M5 4L1.5 8L5 12", .fill = "M11 3.8L15.2 8L11 12.2L6.8 8Z"},
    {"key-next", .stroke = "M11 4L14.5 8L11 12", .fill = "M5 3.8L9.2 8L5 12.2L0.8 8Z"},
    {"record", .stroke = "O8 8 6.2", .fill = "O8 8 3.6"},
    {"history", .stroke = "O8 8 6.2M8 4.2V8.3L10.8 10", .tint = "O8 8 6.2"},
    {"keyboard", .stroke = "M1.5 4.5H14.5V12.5H1.5ZM5 10.5H11",
     .fill = "O4.2 7.2 0.9O6.7 7.2 0.9O9.3 7.2 0.9O11.8 7.2 0.9"},
};

void ed_add_view_icons(UiApp *app)
{
    ui_app_add_icons(app, icons, SK_COUNT(icons));
}
