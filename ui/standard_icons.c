#include "ui/internal/support.h"
#include "ui/internal/surface.h"

#define PAGE "M3.5 1.5H9.5L12.5 4.5V14.5H3.5Z"
#define FOLDER "M1.5 3.5H6L7.5 5.5H14.5V13.5H1.5Z"
#define EYE "M1.2 8Q4 3.5 8 3.5Q12 3.5 14.8 8Q12 12.5 8 12.5Q4 12.5 1.2 8Z"
#define LOCK_BODY "M3.5 7.5H12.5V13.5H3.5Z"
#define DISK "M2.5 2.5H11L13.5 5V13.5H2.5Z"
#define TRIANGLE "M8 2L14.5 13.5H1.5Z"
#define RING "O8 8 6.4"
#define FRONT_SHEET "M5.5 5.5H13.5V14.5H5.5Z"

static const UiIcon icons[] = {
    {"add", .fill = "M7 3H9V7H13V9H9V13H7V9H3V7H7Z"},
    {"remove", .fill = "M3 7H13V9H3Z"},
    {"close", .stroke = "M4 4L12 12M12 4L4 12"},
    {"check", .fill = "M2.6 8.6L4 7.2L6.5 9.7L12 4L13.4 5.4L6.5 12.5Z"},
    {"search", .stroke = "O6.8 6.8 4.3M10 10L13.8 13.8"},
    {"reset", .stroke = "M3.2 6.2C4.5 2.4 10 1.8 12.4 5.2C14.8 8.8 12.2 13.4 8 13.4"
                        "C6.2 13.4 4.8 12.6 3.8 11.2M2.5 2.8V6.5H6.2"},
    {"more", .fill = "O8 3.2 1.3O8 8 1.3O8 12.8 1.3"},
    {"menu", .stroke = "M2.5 4.5H13.5M2.5 8.5H13.5M2.5 12.5H13.5"},
    {"chevron-left", .stroke = "M10 4L6 8L10 12"},
    {"chevron-right", .stroke = "M6 4L10 8L6 12"},
    {"chevron-up", .stroke = "M4 10L8 6L12 10"},
    {"chevron-down", .stroke = "M4 6L8 10L12 6"},
    {"arrow-up", .stroke = "M8.5 13.5V3M4.5 7L8.5 3L12.5 7"},
    {"arrow-down", .stroke = "M8.5 2.5V13M4.5 9L8.5 13L12.5 9"},
    {"file", .stroke = PAGE "M9.5 1.5V4.5H12.5", .tint = PAGE},
    {"folder", .stroke = FOLDER, .tint = FOLDER},
    {"new", .stroke = "M7.5 14.5H3.5V1.5H9.5L12.5 4.5V7.5M9.5 1.5V4.5H12.5M12.5 10V15M10 12.5H15"},
    {"open", .stroke = "M1.5 13.5V3.5H6L7.5 5.5H12.5V7.5M1.5 13.5L4 7.5H15L12.5 13.5Z",
     .tint = "M1.5 13.5L4 7.5H15L12.5 13.5Z"},
    {"save", .stroke = DISK "M5.5 2.5V5.5H9.5V2.5M4.5 13.5V8.5H11.5V13.5",
     .tint = DISK "M4.5 13.5V8.5H11.5V13.5Z"},
    {"undo", .stroke = "M5.5 3L2.5 6.5L5.5 10M2.5 6.5H10C14.8 6.5 14.8 13.5 10 13.5H8"},
    {"redo", .stroke = "M10.5 3L13.5 6.5L10.5 10M13.5 6.5H6C1.2 6.5 1.2 13.5 6 13.5H8"},
    {"cut", .stroke = "O4.2 12 2.1O11.8 12 2.1M5.4 10.2L11.5 1.8M10.6 10.2L4.5 1.8"},
    {"copy", .stroke = FRONT_SHEET "M3.5 11.5H2.5V2.5H10.5V3.5", .tint = FRONT_SHEET},
    {"paste", .stroke = "M5.5 3.5H3.5V14.5H12.5V3.5H10.5M5.5 1.5H10.5V4.5H5.5Z",
     .tint = "M3.5 3.5H12.5V14.5H3.5Z"},
    {"delete",
     .stroke = "M2.5 4.5H13.5M6 4.5V2.5H10V4.5M4 4.5L4.6 13.5H11.4L12 4.5M6.5 7V11M9.5 7V11"},
    {"edit", .stroke = "M2.5 13.5L3.2 10.4L11 2.6L13.4 5L5.6 12.8ZM9.4 4.2L11.8 6.6"},
    {"refresh", .stroke = "M2.8 7C3.6 2.4 10.4 1.2 13 5.6M13.5 2.5V6.5H9.8"
                          "M13.2 9C12.4 13.6 5.6 14.8 3 10.4M2.5 13.5V9.5H6.2"},
    {"settings", .stroke = "O8 8 2M6.8 1.5H9.2L9.6 3.4L11.2 4.3L13 3.7L14.2 5.8L12.8 7.1V8.9"
                           "L14.2 10.2L13 12.3L11.2 11.7L9.6 12.6L9.2 14.5H6.8L6.4 12.6L4.8 11.7"
                           "L3 12.3L1.8 10.2L3.2 8.9V7.1L1.8 5.8L3 3.7L4.8 4.3L6.4 3.4Z"},
    {"eye", .stroke = EYE, .fill = "O8 8 2.2"},
    {"eye-off", .stroke = "M1.5 6.5Q4 10.5 8 10.5Q12 10.5 14.5 6.5M8 10.5V13M4.4 9.6L3 11.8"
                          "M11.6 9.6L13 11.8"},
    {"lock", .stroke = LOCK_BODY "M5.5 7.5V5C5.5 1.6 10.5 1.6 10.5 5V7.5", .fill = LOCK_BODY},
    {"unlock", .stroke = LOCK_BODY "M5.5 7.5V4.5C5.5 1.4 10 1.2 10.5 4"},
    {"link", .stroke = "M6 10L10 6M7 4.6L8.6 3C11.4 0.6 15.4 4.6 13 7.4L11.4 9"
                       "M9 11.4L7.4 13C4.6 15.4 0.6 11.4 3 8.6L4.6 7"},
    {"play", .fill = "M4 2.2L13.8 8L4 13.8Z"},
    {"pause", .fill = "M4 3H7V13H4ZM9 3H12V13H9Z"},
    {"stop", .fill = "M3 3H13V13H3Z"},
    {"step", .fill = "M3 3L10.5 8L3 13ZM11 3H13V13H11Z"},
    {"step-back", .fill = "M13 3L5.5 8L13 13ZM3 3H5V13H3Z"},
    {"rewind", .fill = "M1 3H3V13H1ZM9 3.5V12.5L3 8ZM15 3.5V12.5L9 8Z"},
    {"loop", .stroke = "M2.5 8V7Q2.5 4.5 5 4.5H13M11 2.2L13.3 4.5L11 6.8"
                       "M13.5 8V9Q13.5 11.5 11 11.5H3M5 9.2L2.7 11.5L5 13.8"},
    {"info", .stroke = RING "M8 7.5V11.2", .fill = "O8 5 0.95", .tint = RING},
    {"warning", .stroke = TRIANGLE "M8 6.4V9.2", .fill = "O8 11.4 0.9", .tint = TRIANGLE},
    {"error", .stroke = RING "M5.7 5.7L10.3 10.3M10.3 5.7L5.7 10.3", .tint = RING},
    {"question", .stroke = RING "M6 6.4C6 3.8 10 3.8 10 6.3C10 7.8 8 7.6 8 9.2",
     .fill = "O8 11.4 0.9", .tint = RING},
    {"dot", .fill = "O8 8 3"},
};

void ui_app_add_standard_icons(UiApp *app)
{
    ui_app_add_icons(app, icons, UI_COUNT(icons));
}
