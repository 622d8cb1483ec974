#include "scene/targets/gui.h"

#include "scene/scene.h"

#define LARGEST 100000

static const char *const scalings[] = {"fit", "height", "none", NULL};
static const char *const anchors[] = {"top_left",     "top",   "top_right",   "left",
                                      "centre",       "right", "bottom_left", "bottom",
                                      "bottom_right", NULL};
static const char *const stretches[] = {"none", "width", "height", "both", NULL};
static const char *const layouts[] = {"free", "column", "row", NULL};
static const char *const justifications[] = {"start", "centre", "end", NULL};
static const char *const fits[] = {"contain", "cover", "stretch", "slice", NULL};
static const char *const alignments[] = {"left", "centre", "right", NULL};
static const char *const vertical_alignments[] = {"top", "middle", "bottom", NULL};
static const char *const directions[] = {"right", "left", "up", "down", NULL};

static bool is_scaled(const void *data)
{
    return ((const SkWidgetNode *)data)->scaling != SK_SCALING_NONE;
}

static bool is_menu(const void *data)
{
    return ((const SkWidgetNode *)data)->is_menu;
}

static bool is_stretched(const void *data)
{
    return ((const SkWidgetNode *)data)->stretch != SK_STRETCH_NONE;
}

static bool has_own_size(const void *data)
{
    return ((const SkWidgetNode *)data)->stretch != SK_STRETCH_BOTH;
}

static bool has_border(const void *data)
{
    return ((const SkWidgetNode *)data)->border_width > 0;
}

static bool arranges(const void *data)
{
    return ((const SkWidgetNode *)data)->layout != SK_LAYOUT_FREE;
}

static bool is_sliced(const void *data)
{
    return ((const SkWidgetNode *)data)->fit == SK_FIT_SLICE;
}

static bool is_whole(const void *data)
{
    return ((const SkWidgetNode *)data)->fit != SK_FIT_SLICE;
}

/* A row that is named as its field is, or is not. */
#define ROW(field, ...) ROW_AS(#field, field, __VA_ARGS__)
#define ROW_AS(name_, field, label_, group_, type_, ...)                                \
    {                                                                                   \
        .name = (name_), .label = (label_), .group = (group_), .type = SK_TYPE_##type_, \
        .offset = offsetof(SkWidgetNode, field), __VA_ARGS__                            \
    }

#define LIGHT 0.95F, 0.96F, 0.98F
#define ACCENT 1, 0.68F, 0.22F

#define OPACITY_ROW(group)                                                  \
    ROW(opacity, "Opacity", group, FLOAT, .initial.numbers = {1}, .max = 1, \
        .help = "Fades it, and the widgets under it.")

#define PLACE_ROWS(width, height)                                                                \
    ROW(anchor, "Anchor", "Place", CHOICE, .choices = anchors,                                   \
        .initial.integer = SK_ANCHOR_CENTRE, .applies = has_own_size,                            \
        .help = "This point of it sits on the same point of its parent."),                       \
        ROW(offset, "Offset", "Place", FLOAT, .components = 2, .min = -LARGEST, .max = LARGEST,  \
            .applies = has_own_size, .help = "From its anchor, to the right and down."),         \
        ROW(size, "Size", "Place", FLOAT, .components = 2, .initial.numbers = {width, height},   \
            .max = LARGEST, .applies = has_own_size, .help = "Its width and height."),           \
        ROW(stretch, "Stretch", "Place", CHOICE, .choices = stretches,                           \
            .help = "Where it fills its parent, whatever its offset and size."),                 \
        ROW(margin, "Margin", "Place", FLOAT, .components = 4, .min = -LARGEST, .max = LARGEST,  \
            .applies = is_stretched,                                                             \
            .help = "Left, top, right and bottom: the room beside each stretched side."),        \
        ROW(follow, "Follow", "Place", OBJECT,                                                   \
            .help = "A node of the world, on which its anchor sits. It is hidden while that is " \
                    "behind the camera, and takes no input."),                                   \
        OPACITY_ROW("Place")

#define FILL_ROWS(red, green, blue, alpha, radius)                                             \
    ROW(color, "Colour", "Fill", COLOR, .initial.numbers = {red, green, blue},                 \
        .help = "Of its background."),                                                         \
        ROW(fill_opacity, "Fill opacity", "Fill", FLOAT, .initial.numbers = {alpha}, .max = 1, \
            .help = "Of its background alone."),                                               \
        ROW(corner_radius, "Corner radius", "Fill", FLOAT, .initial.numbers = {radius},        \
            .max = LARGEST, .help = "Rounds its corners.")

#define TEXT_ROWS(color_name)                                                                      \
    ROW(text, "Text", "Text", TEXT, .help = "What it shows."),                                     \
        ROW(font_size, "Font size", "Text", FLOAT, .initial.numbers = {24}, .min = 1, .max = 1000, \
            .help = "The height of an em."),                                                       \
        ROW(is_bold, "Bold", "Text", BOOL,                                                         \
            .help = "For the built-in font. Another font's bold is a file of its own."),           \
        ROW_AS(color_name, text_color, "Text colour", "Text", COLOR, .initial.numbers = {LIGHT},   \
               .help = "Of its letters.")

#define ALIGN_ROW                                                                                  \
    ROW(align, "Align", "Text", CHOICE, .choices = alignments, .initial.integer = SK_ALIGN_CENTRE, \
        .help = "Where each line lies in its width.")

#define ENABLED_ROW(group)                                           \
    ROW(is_enabled, "Enabled", group, BOOL, .initial.flags = {true}, \
        .help = "Otherwise it is dim, and takes no input.")

#define VALUE_ROWS(group, first)                                                      \
    ROW(value, "Value", group, FLOAT, .initial.numbers = {first},                     \
        .help = "From its minimum to its maximum."),                                  \
        ROW(min, "Minimum", group, FLOAT, .help = "The value at which it is empty."), \
        ROW(max, "Maximum", group, FLOAT, .initial.numbers = {1},                     \
            .help = "The value at which it is full.")

static const SkProperty root_rows[] = {
    ROW(is_menu, "Menu", "GUI", BOOL,
        .help = "While it is visible the cursor is free, keys and the gamepad move among its "
                "widgets, and the player's character stands still."),
    ROW(is_closable, "Closable", "GUI", BOOL, .applies = is_menu,
        .help = "Esc and the gamepad's B hide it."),
    ROW(scaling, "Scaling", "GUI", CHOICE, .choices = scalings,
        .help = "Fit keeps all of the design size in the picture, and height its height. With "
                "none, a unit is a pixel."),
    ROW(design_size, "Design size", "GUI", FLOAT, .unit = "px", .components = 2,
        .initial.numbers = {1280, 720}, .min = 16, .max = LARGEST, .applies = is_scaled,
        .help = "The picture in which a unit of its widgets is one pixel."),
    ROW(font, "Font", "GUI", PATH, .file_kind = SK_FILE_KIND_FONT,
        .help = "A TrueType file for all its widgets. None is the built-in font."),
    ROW(accent_color, "Accent colour", "GUI", COLOR, .initial.numbers = {ACCENT},
        .help = "Marks the focus, and fills sliders and check boxes."),
    OPACITY_ROW("GUI"),
};

static const SkProperty panel_rows[] = {
    PLACE_ROWS(400, 300),
    FILL_ROWS(0.07F, 0.08F, 0.11F, 0.85F, 0),
    ROW(border_width, "Border width", "Fill", FLOAT, .max = LARGEST,
        .help = "Of a line just inside its edge."),
    ROW(border_color, "Border colour", "Fill", COLOR, .initial.numbers = {0.3F, 0.33F, 0.4F},
        .applies = has_border, .help = "Of that line."),
    ROW(layout, "Layout", "Contents", CHOICE, .choices = layouts,
        .help = "A column or a row puts its visible widgets one after another."),
    ROW(justify, "Justify", "Contents", CHOICE, .choices = justifications, .applies = arranges,
        .help = "Where they lie along the column or row, if they do not fill it."),
    ROW(gap, "Gap", "Contents", FLOAT, .initial.numbers = {12}, .max = LARGEST, .applies = arranges,
        .help = "The room between them."),
    ROW(padding, "Padding", "Contents", FLOAT, .max = LARGEST,
        .help = "The room between its edge and its widgets."),
    ROW(clips, "Clip", "Contents", BOOL, .help = "Hides what sticks out of it."),
    ROW(blocks_clicks, "Block clicks", "Contents", BOOL, .initial.flags = {true},
        .help = "Clicks on its fill reach neither the game nor the widgets behind it."),
};

static const SkProperty image_rows[] = {
    PLACE_ROWS(128, 128),
    ROW(file, "File", "Image", PATH, .file_kind = SK_FILE_KIND_IMAGE,
        .help = "The picture. With none it is a plain rectangle."),
    ROW(color, "Tint", "Image", COLOR, .initial.numbers = {1, 1, 1},
        .help = "Multiplies the picture."),
    ROW(fit, "Fit", "Image", CHOICE, .choices = fits,
        .help = "Contain shows all of the picture, and cover crops it. Slice stretches all but its "
                "border."),
    ROW(slice, "Border", "Image", FLOAT, .unit = "px", .initial.numbers = {16}, .max = LARGEST,
        .applies = is_sliced,
        .help = "The picture's border. Each pixel of it is drawn one unit wide."),
    ROW(angle, "Angle", "Image", FLOAT, .unit = "°", .applies = is_whole,
        .help = "Turns the picture clockwise about its middle."),
};

static const SkProperty text_rows[] = {
    PLACE_ROWS(300, 40),
    TEXT_ROWS("color"),
    ROW(font, "Font", "Text", PATH, .file_kind = SK_FILE_KIND_FONT,
        .help = "A TrueType file. None is the font of its GUI."),
    ALIGN_ROW,
    ROW(vertical_align, "Vertical align", "Text", CHOICE, .choices = vertical_alignments,
        .initial.integer = SK_ALIGN_CENTRE, .help = "Where the lines lie in its height."),
    ROW(wraps, "Wrap", "Text", BOOL, .initial.flags = {true},
        .help = "Breaks a line that is wider than it is."),
    ROW(shadow, "Shadow", "Text", FLOAT, .max = 1,
        .help = "The opacity of a shadow, which keeps it readable on any background."),
};

static const SkProperty button_rows[] = {
    PLACE_ROWS(280, 52),   TEXT_ROWS("text_color"), ALIGN_ROW, FILL_ROWS(0.19F, 0.22F, 0.28F, 1, 6),
    ENABLED_ROW("Button"),
};

static const SkProperty check_rows[] = {
    PLACE_ROWS(280, 36),
    TEXT_ROWS("text_color"),
    ROW(is_checked, "Checked", "Check box", BOOL, .help = "A press turns it on and off."),
    ENABLED_ROW("Check box"),
};

static const SkProperty slider_rows[] = {
    PLACE_ROWS(280, 32),
    VALUE_ROWS("Slider", 0.5F),
    ROW(step, "Step", "Slider", FLOAT, .max = 1e9F,
        .help = "The user can choose only multiples of this, from the minimum. With 0 a key moves "
                "it by a twentieth."),
    ENABLED_ROW("Slider"),
};

static const SkProperty bar_rows[] = {
    PLACE_ROWS(280, 20),
    VALUE_ROWS("Bar", 1),
    ROW(bar_color, "Bar colour", "Bar", COLOR, .initial.numbers = {ACCENT},
        .help = "Of the part that is full."),
    ROW(direction, "Direction", "Bar", CHOICE, .choices = directions, .help = "In which it fills."),
    FILL_ROWS(0.04F, 0.05F, 0.07F, 0.7F, 4),
};

static const SkProperty field_rows[] = {
    PLACE_ROWS(280, 48),
    TEXT_ROWS("text_color"),
    ROW(placeholder, "Placeholder", "Field", TEXT, .help = "Shown dimly while it is empty."),
    ROW(max_length, "Longest text", "Field", INT, .unit = "letters", .initial.integer = 64,
        .min = 1, .max = 10000, .help = "The user can type no more."),
    ENABLED_ROW("Field"),
    FILL_ROWS(0.04F, 0.05F, 0.07F, 0.9F, 6),
};

#define TARGET(name_, label_, rows, help_)                                                      \
    {                                                                                           \
        .name = (name_), .label = (label_), .help = (help_), .size = sizeof(SkWidgetNode),      \
        .is_node = true, .is_gui = true, .properties = (rows), .property_count = SK_COUNT(rows) \
    }

const SkTarget sk_widget_targets[SK_WIDGET_KIND_COUNT] = {
    [SK_WIDGET_ROOT] = TARGET("gui", "GUI", root_rows,
                              "A menu or a HUD: it covers the picture, and holds widgets."),
    [SK_WIDGET_PANEL] =
        TARGET("gui_panel", "Panel", panel_rows, "A rectangle of a GUI that holds other widgets."),
    [SK_WIDGET_IMAGE] = TARGET("gui_image", "Image", image_rows, "A picture in a GUI."),
    [SK_WIDGET_TEXT] = TARGET("gui_text", "Text", text_rows, "Lines of text in a GUI."),
    [SK_WIDGET_BUTTON] =
        TARGET("gui_button", "Button", button_rows,
               "A button of a GUI. A press calls `onPress`, and sets off the wires under it."),
    [SK_WIDGET_CHECK] =
        TARGET("gui_check", "Check box", check_rows, "A choice of on or off in a GUI."),
    [SK_WIDGET_SLIDER] =
        TARGET("gui_slider", "Slider", slider_rows, "A number in a GUI, which the user drags."),
    [SK_WIDGET_BAR] =
        TARGET("gui_bar", "Bar", bar_rows, "Shows a number in a GUI, such as health."),
    [SK_WIDGET_FIELD] = TARGET("gui_field", "Text field", field_rows,
                               "One line of a GUI, in which the user types."),
};

const SkWidgetNode *sk_widget_node(const SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    return target && target->is_gui ? sk_scene_data(scene, id, target) : NULL;
}

SkId sk_widget_root(const SkScene *scene, SkId id)
{
    while (!sk_id_is_none(id) && !sk_scene_data(scene, id, &sk_widget_targets[SK_WIDGET_ROOT]))
        id = sk_scene_parent(scene, id);
    return id;
}

SkWidgetNode sk_widget_defaults(SkWidgetKind kind)
{
    SkWidgetNode node = {0};
    const SkTarget *target = &sk_widget_targets[kind];
    for (size_t i = 0; i < target->property_count; i++)
        sk_property_write(&target->properties[i], &node, target->properties[i].initial);
    return node;
}
