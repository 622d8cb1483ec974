/* How each kind of widget looks. */
#include "game/gui/field.h"
#include "game/gui/lines.h"

#define WHITE ((vec3s){{1, 1, 1}})
#define BLACK ((vec3s){{0, 0, 0}})
#define WELL ((vec3s){{0.04F, 0.05F, 0.07F}})
#define DISABLED_OPACITY 0.4F
#define SHEEN 0.1F

typedef struct Brush {
    const SkWidgets *widgets;
    const SkGuiFocus *focus;
    SkGuiSheet *sheet;
    double seconds;
    const SkWidget *widget;
    SkRect clip;
    vec3s accent;
    float opacity;
    bool is_focused, is_hot, is_pressed;
} Brush;

static vec4s ink(const Brush *brush, vec3s color, float alpha)
{
    return glms_vec4(color, alpha * brush->opacity);
}

/* In whole pixels, and at least one. */
static float thickness(const Brush *brush, float units)
{
    return fmaxf(roundf(units * brush->widget->scale), 1);
}

static void add_box(const Brush *brush, SkGuiBox box)
{
    box.clip = brush->clip;
    if (box.color.w > 0)
        SK_PUSH(brush->sheet, (SkGuiMark){SK_GUI_BOX, .box = box});
}

/* The widget's own outline. */
static SkGuiBox own_box(const Brush *brush, vec3s color, float alpha)
{
    const SkWidget *widget = brush->widget;
    return (SkGuiBox){widget->area, .color = ink(brush, color, alpha),
                      .radius = widget->node.corner_radius * widget->scale};
}

/* A faint line around a control, or a bright one while it stands out. */
static void add_rim(const Brush *brush, SkGuiBox box, float faint_alpha)
{
    box.color = brush->is_hot ? ink(brush, brush->accent, 1) : ink(brush, WHITE, faint_alpha);
    box.outline = thickness(brush, brush->is_hot ? 2 : 1);
    box.sheen = 0;
    add_box(brush, box);
}

/* Text. */

typedef struct Writing {
    const char *text;
    SkRect area;
    vec4s color;
    float size;
    SkAlignment align, vertical_align;
} Writing;

static Writing own_writing(const Brush *brush)
{
    const SkWidgetNode *node = &brush->widget->node;
    return (Writing){node->text,
                     brush->widget->area,
                     ink(brush, node->text_color, 1),
                     node->font_size * brush->widget->scale,
                     node->align,
                     SK_ALIGN_CENTRE};
}

static void add_line(const Brush *brush, SkGuiLine line)
{
    float shadow = brush->widget->node.shadow;
    if (shadow > 0) {
        SkGuiLine behind = line;
        behind.origin = glms_vec2_adds(line.origin, fmaxf(roundf(line.size / 20), 1));
        behind.color = ink(brush, BLACK, shadow);
        SK_PUSH(brush->sheet, (SkGuiMark){SK_GUI_LINE, .line = behind});
    }
    SK_PUSH(brush->sheet, (SkGuiMark){SK_GUI_LINE, .line = line});
}

static void write_lines(const Brush *brush, Writing writing)
{
    if (!writing.text || !*writing.text)
        return;
    SkTypeface face = sk_widget_typeface(brush->widgets, brush->widget);
    SkFontMetrics metrics = sk_font_metrics(face.font);
    float size = writing.size, pitch = metrics.line_height * size;
    float width = sk_rect_width(writing.area);
    size_t first = brush->sheet->count;
    /* Capitals are centred in the height of their line. */
    float baseline = (pitch + metrics.capital_height * size) / 2, height = 0;
    for (SkLineWalk walk = {face, writing.text,
                            .widest = brush->widget->node.wraps ? width / size : INFINITY};
         sk_line_walk_next(&walk);) {
        float x = writing.area.left + (width - walk.width * size) * (float)writing.align / 2;
        add_line(brush, (SkGuiLine){{{x, baseline + height}},
                                    brush->clip,
                                    writing.color,
                                    face,
                                    size,
                                    walk.line,
                                    walk.length});
        height += pitch;
    }
    float top = writing.area.top +
                (sk_rect_height(writing.area) - height) * (float)writing.vertical_align / 2;
    for (size_t i = first; i < brush->sheet->count; i++)
        brush->sheet->items[i].line.origin.y += top;
}

/* One that is too wide is made smaller. */
static void write_label(const Brush *brush, Writing writing)
{
    SkTypeface face = sk_widget_typeface(brush->widgets, brush->widget);
    float room = fmaxf(sk_rect_width(writing.area), 1);
    for (SkLineWalk walk = {face, writing.text, .widest = INFINITY}; sk_line_walk_next(&walk);) {
        if (walk.width * writing.size > room)
            writing.size = room / walk.width;
    }
    write_lines(brush, writing);
}

static void paint_text(const Brush *brush)
{
    Writing writing = own_writing(brush);
    writing.vertical_align = brush->widget->node.vertical_align;
    write_lines(brush, writing);
}

/* Pictures. */

static void paint_panel(const Brush *brush)
{
    const SkWidgetNode *node = &brush->widget->node;
    add_box(brush, own_box(brush, node->color, node->fill_opacity));
    SkGuiBox border = own_box(brush, node->border_color, node->border_width > 0 ? 1 : 0);
    border.outline = thickness(brush, node->border_width);
    add_box(brush, border);
}

static void add_slices(const Brush *brush, SkGuiImage whole)
{
    SkRect area = whole.area;
    float slice = brush->widget->node.slice;
    float side = fminf(roundf(slice * brush->widget->scale),
                       floorf(fminf(sk_rect_width(area), sk_rect_height(area)) / 2));
    float u = fminf(slice / (float)whole.image->width, 0.5F);
    float v = fminf(slice / (float)whole.image->height, 0.5F);
    const float xs[] = {area.left, area.left + side, area.right - side, area.right};
    const float ys[] = {area.top, area.top + side, area.bottom - side, area.bottom};
    const float us[] = {0, u, 1 - u, 1}, vs[] = {0, v, 1 - v, 1};
    for (int i = 0; i < 9; i++) {
        int x = i % 3, y = i / 3;
        whole.area = (SkRect){xs[x], ys[y], xs[x + 1], ys[y + 1]};
        whole.part = (SkRect){us[x], vs[y], us[x + 1], vs[y + 1]};
        SK_PUSH(brush->sheet, (SkGuiMark){SK_GUI_IMAGE, .image = whole});
    }
}

static void paint_image(const Brush *brush)
{
    const SkWidget *widget = brush->widget;
    const SkWidgetNode *node = &widget->node;
    if (sk_rect_is_empty(widget->area) || (node->file && !widget->image))
        return;
    SkGuiImage image = {widget->area,  brush->clip,  ink(brush, node->color, 1),
                        widget->image, {0, 0, 1, 1}, 0};
    if (image.image && node->fit == SK_FIT_SLICE) {
        add_slices(brush, image);
        return;
    }
    image.angle = node->angle;
    if (image.image && node->fit != SK_FIT_STRETCH) {
        vec2s size = {{sk_rect_width(image.area), sk_rect_height(image.area)}};
        /* How much wider the picture is than the widget, at the same height. */
        float excess = (float)image.image->width / (float)image.image->height * size.y / size.x;
        vec2s cut = {{fmaxf(1 - 1 / excess, 0) / 2, fmaxf(1 - excess, 0) / 2}};
        if (node->fit == SK_FIT_COVER)
            image.part = sk_rect_inset(image.part, cut.x, cut.y);
        else
            image.area = sk_rect_inset(image.area, cut.y * size.x, cut.x * size.y);
    }
    SK_PUSH(brush->sheet, (SkGuiMark){SK_GUI_IMAGE, .image = image});
}

static void paint_bar(const Brush *brush)
{
    const SkWidget *widget = brush->widget;
    add_box(brush, own_box(brush, widget->node.color, widget->node.fill_opacity));
    SkRect full = widget->area;
    vec2s empty = glms_vec2_scale((vec2s){{sk_rect_width(full), sk_rect_height(full)}},
                                  1 - sk_widget_fraction(widget));
    const SkRect parts[] = {
        [SK_BAR_RIGHT] = {full.left, full.top, full.right - empty.x, full.bottom},
        [SK_BAR_LEFT] = {full.left + empty.x, full.top, full.right, full.bottom},
        [SK_BAR_UP] = {full.left, full.top + empty.y, full.right, full.bottom},
        [SK_BAR_DOWN] = {full.left, full.top, full.right, full.bottom - empty.y},
    };
    SkGuiBox bar = own_box(brush, widget->node.bar_color, 1);
    bar.area = parts[widget->node.direction];
    bar.sheen = SHEEN;
    add_box(brush, bar);
}

/* Controls. */

static void paint_button(const Brush *brush)
{
    const SkWidgetNode *node = &brush->widget->node;
    vec3s color = node->color;
    if (brush->is_pressed)
        color = glms_vec3_scale(color, 0.75F);
    else if (brush->is_hot)
        color = glms_vec3_lerp(color, WHITE, 0.1F);
    SkGuiBox box = own_box(brush, color, node->fill_opacity);
    box.sheen = brush->is_pressed ? -SHEEN : SHEEN;
    add_box(brush, box);
    Writing writing = own_writing(brush);
    writing.area = sk_rect_inset(writing.area, writing.size * 0.6F, 0);
    if (node->fill_opacity > 0)
        add_rim(brush, box, 0.1F * node->fill_opacity);
    else if (brush->is_hot)
        writing.color = ink(brush, brush->accent, brush->is_pressed ? 0.7F : 1);
    write_label(brush, writing);
}

static void paint_check(const Brush *brush)
{
    const SkWidget *widget = brush->widget;
    Writing writing = own_writing(brush);
    float side = roundf(fminf(1.15F * writing.size, sk_rect_height(widget->area)));
    float left = widget->area.left, top = roundf(sk_rect_centre(widget->area).y - side / 2);
    SkGuiBox box = {
        {left, top, left + side, top + side}, .color = ink(brush, WELL, 0.9F), .radius = side / 5};
    add_box(brush, box);
    add_rim(brush, box, 0.3F);
    if (widget->node.is_checked) {
        const SkFont *font = brush->widgets->built_in[true];
        SkGuiLine tick = {.clip = brush->clip,
                          .color = ink(brush, brush->accent, 1),
                          .face = {.font = font},
                          .size = side * 0.95F,
                          .text = "✔",
                          .length = strlen("✔")};
        float width = sk_text_width(tick.face, tick.text, tick.length) * tick.size;
        tick.origin = (vec2s){{left + (side - width) / 2, top + side * 0.84F}};
        add_line(brush, tick);
    }
    writing.area.left += side + writing.size / 2;
    write_label(brush, writing);
}

static void paint_slider(const Brush *brush)
{
    SkRect travel = sk_slider_travel(brush->widget);
    float radius = sk_rect_height(travel) / 2, rail = thickness(brush, 6);
    float x = glm_lerp(travel.left, travel.right, sk_widget_fraction(brush->widget));
    float top = roundf(sk_rect_centre(travel).y - rail / 2), y = top + rail / 2;
    SkGuiBox track = {{travel.left - radius, top, travel.right + radius, top + rail},
                      .color = ink(brush, WHITE, 0.22F),
                      .radius = rail};
    add_box(brush, track);
    track.area.right = x;
    track.color = ink(brush, brush->accent, 1);
    add_box(brush, track);

    SkRect knob = {x - radius, y - radius, x + radius, y + radius};
    float halo = radius * (brush->is_hot ? 0.5F : 0.15F);
    add_box(brush, (SkGuiBox){sk_rect_inset(knob, -halo, -halo),
                              .color = ink(brush, brush->is_hot ? brush->accent : BLACK, 0.4F),
                              .radius = 2 * radius, .blur = radius / 8});
    add_box(brush,
            (SkGuiBox){knob, .color = ink(brush, WHITE, 1), .sheen = SHEEN, .radius = radius});
}

static void paint_field(const Brush *brush)
{
    const SkWidget *widget = brush->widget;
    SkGuiBox box = own_box(brush, widget->node.color, widget->node.fill_opacity);
    add_box(brush, box);
    if (widget->node.fill_opacity > 0)
        add_rim(brush, box, 0.25F);

    SkFieldView view = sk_field_view(brush->widgets, widget, brush->focus);
    Writing writing = own_writing(brush);
    writing.area.left = view.start;
    if (!writing.text || !*writing.text) {
        writing.text = widget->node.placeholder;
        writing.color.w *= DISABLED_OPACITY;
    }
    Brush clipped = *brush;
    clipped.clip = sk_rect_overlap(brush->clip, sk_rect_inset(view.window, -2, 0));
    write_lines(&clipped, writing);
    if (!brush->is_focused || fmod(brush->seconds, 1) > 0.6)
        return;
    float x = roundf(view.caret) - thickness(brush, 2) + 1, y = sk_rect_centre(widget->area).y,
          half = 0.55F * writing.size;
    add_box(brush, (SkGuiBox){{x, roundf(y - half), x + thickness(brush, 2), roundf(y + half)},
                              .color = ink(brush, brush->accent, 1)});
}

void sk_widgets_paint(const SkWidgets *widgets, const SkGuiFocus *focus, double seconds,
                      SkGuiSheet *sheet)
{
    static void (*const painters[SK_WIDGET_KIND_COUNT])(const Brush *) = {
        [SK_WIDGET_PANEL] = paint_panel, [SK_WIDGET_IMAGE] = paint_image,
        [SK_WIDGET_TEXT] = paint_text,   [SK_WIDGET_BUTTON] = paint_button,
        [SK_WIDGET_CHECK] = paint_check, [SK_WIDGET_SLIDER] = paint_slider,
        [SK_WIDGET_BAR] = paint_bar,     [SK_WIDGET_FIELD] = paint_field,
    };
    for (size_t i = 0; i < widgets->all.count; i++) {
        const SkWidget *widget = &widgets->all.items[i];
        if (!painters[widget->kind] || widget->opacity <= 0)
            continue;
        bool is_dim = sk_widget_is_control(widget->kind) && !widget->node.is_enabled;
        bool is_focused = !sk_id_is_none(widget->id) && sk_id_equal(widget->id, focus->focused);
        bool is_hovered = !sk_id_is_none(widget->id) && sk_id_equal(widget->id, focus->hovered);
        Brush brush = {
            .widgets = widgets,
            .focus = focus,
            .sheet = sheet,
            .seconds = seconds,
            .widget = widget,
            .clip = widget->clip,
            .accent = widgets->all.items[widget->root].node.accent_color,
            .opacity = widget->opacity * (is_dim ? DISABLED_OPACITY : 1),
            .is_focused = is_focused,
            .is_hot = !is_dim && (is_focused || is_hovered),
            .is_pressed = is_hovered && sk_id_equal(widget->id, focus->pressed),
        };
        painters[widget->kind](&brush);
    }
}
