/* Fonts, and text drawn and measured by GDI. */
#include "ui/internal/window.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* More than fits on any screen; GDI is slow to lay out what lies beyond. */
enum {
    MAX_DRAWN_BYTES = 4096
};

typedef struct Face {
    const wchar_t *name;
    int size; /* Points. Faces of one nominal size differ in how large they look. */
} Face;

/* The first that is installed is used; failing all, GDI finds a stand-in for the last. */
static const Face text_faces[] = {{L"Segoe UI", 12}, {L"Liberation Sans", 13}, {L"Tahoma", 12}};
static const Face mono_faces[] = {
    {L"Consolas", 13}, {L"Liberation Mono", 13}, {L"Courier New", 13}};

static const struct {
    int extra_size, weight;
} variants[UI_FONT_COUNT] = {
    [UI_FONT_NORMAL] = {0, FW_NORMAL}, [UI_FONT_BOLD] = {0, FW_BOLD},
    [UI_FONT_SMALL] = {-2, FW_NORMAL}, [UI_FONT_MONO] = {0, FW_NORMAL},
    [UI_FONT_TITLE] = {3, FW_BOLD},
};

static int CALLBACK stop_at_first(const LOGFONTW *font, const TEXTMETRICW *metrics, DWORD type,
                                  LPARAM is_found)
{
    (void)font, (void)metrics, (void)type;
    *(bool *)is_found = true;
    return 0;
}

static const Face *choose_face(HDC dc, const Face *faces, size_t count)
{
    for (size_t i = 0; i + 1 < count; i++) {
        bool is_found = false;
        EnumFontFamiliesW(dc, faces[i].name, stop_at_first, (LPARAM)&is_found);
        if (is_found)
            return &faces[i];
    }
    return &faces[count - 1];
}

static UiFontSet *create_font_set(HDC dc, int dpi)
{
    const Face *text = choose_face(dc, text_faces, UI_COUNT(text_faces));
    const Face *mono = choose_face(dc, mono_faces, UI_COUNT(mono_faces));
    UiFontSet *set = ui_allocate(sizeof *set);
    set->dpi = dpi;
    for (int font = 0; font < UI_FONT_COUNT; font++) {
        const Face *face = font == UI_FONT_MONO ? mono : text;
        int height = MulDiv(face->size + variants[font].extra_size, dpi, UI_POINT_DPI);
        set->fonts[font] =
            CreateFontW(-height, 0, 0, 0, variants[font].weight, FALSE, FALSE, FALSE,
                        DEFAULT_CHARSET, OUT_DEFAULT_PRECIS, CLIP_DEFAULT_PRECIS,
                        ui_is_wine() ? ANTIALIASED_QUALITY : DEFAULT_QUALITY, 0, face->name);
        TEXTMETRICW metrics = {0};
        SelectObject(dc, set->fonts[font]);
        GetTextMetricsW(dc, &metrics);
        set->heights[font] = metrics.tmHeight;
    }
    return set;
}

static const UiFontSet *fonts_of(const UiControl *control)
{
    UiFonts *fonts = &control->app->fonts;
    int dpi = ui_window_of(control)->dpi;
    if (!fonts->measuring_dc)
        fonts->measuring_dc = CreateCompatibleDC(NULL);
    UiFontSet **link = &fonts->sets;
    while (*link && (*link)->dpi != dpi)
        link = &(*link)->next;
    if (!*link)
        *link = create_font_set(fonts->measuring_dc, dpi);
    return *link;
}

void ui_fonts_release(UiFonts *fonts)
{
    if (fonts->measuring_dc)
        DeleteDC(fonts->measuring_dc);
    while (fonts->sets) {
        UiFontSet *set = fonts->sets;
        fonts->sets = set->next;
        for (int font = 0; font < UI_FONT_COUNT; font++)
            DeleteObject(set->fonts[font]);
        free(set);
    }
    fonts->measuring_dc = NULL;
}

typedef struct WideText {
    wchar_t units[MAX_DRAWN_BYTES];
    int count;
} WideText;

static void widen(WideText *wide, const char *text, size_t length)
{
    length = text ? strnlen(text, length < MAX_DRAWN_BYTES ? length : MAX_DRAWN_BYTES) : 0;
    wide->count =
        length ? MultiByteToWideChar(CP_UTF8, 0, text, (int)length, wide->units, MAX_DRAWN_BYTES)
               : 0;
}

static HDC measuring_dc(const UiControl *control, UiFont font)
{
    HFONT handle = fonts_of(control)->fonts[font];
    SelectObject(control->app->fonts.measuring_dc, handle);
    return control->app->fonts.measuring_dc;
}

int ui_text_prefix_width(const UiControl *control, UiFont font, const char *text, size_t length)
{
    WideText wide;
    widen(&wide, text, length);
    SIZE size = {0};
    if (wide.count > 0)
        GetTextExtentPoint32W(measuring_dc(control, font), wide.units, wide.count, &size);
    return size.cx;
}

int ui_text_width(const UiControl *control, UiFont font, const char *text)
{
    return ui_text_prefix_width(control, font, text, SIZE_MAX);
}

int ui_text_height(const UiControl *control, UiFont font)
{
    return fonts_of(control)->heights[font];
}

static const UINT wrapping = DT_WORDBREAK | DT_EDITCONTROL | DT_EXPANDTABS;

UiSize ui_text_wrapped_size(const UiControl *control, UiFont font, const char *text, int width)
{
    WideText wide;
    widen(&wide, text, SIZE_MAX);
    if (wide.count == 0)
        return (UiSize){0};
    RECT area = {0, 0, ui_max(width, 1), 0};
    DrawTextW(measuring_dc(control, font), wide.units, wide.count, &area,
              wrapping | DT_NOPREFIX | DT_CALCRECT);
    return (UiSize){area.right, area.bottom};
}

void ui_paint_text(UiPainter *painter, UiRect area, const char *text, UiTextStyle style)
{
    static const UINT alignments[] = {DT_LEFT, DT_CENTER, DT_RIGHT};
    area.x += painter->origin.x;
    area.y += painter->origin.y;
    UiRect clip = ui_rect_intersect(area, painter->clip);
    if (ui_string_is_empty(text) || ui_rect_is_empty(clip))
        return;
    WideText wide;
    widen(&wide, text, SIZE_MAX);
    UiColor color = style.color ? style.color : ui_theme(painter->control)->text;
    UINT format = alignments[style.align] | DT_NOCLIP | (style.has_mnemonic ? 0 : DT_NOPREFIX) |
                  (style.wraps ? wrapping : DT_SINGLELINE | DT_VCENTER | DT_END_ELLIPSIS);

    HDC dc = painter->surface->dc;
    SelectObject(dc, fonts_of(painter->control)->fonts[style.font]);
    SetTextColor(dc, RGB(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF));
    IntersectClipRect(dc, clip.x, clip.y, clip.x + clip.width, clip.y + clip.height);
    DrawTextW(dc, wide.units, wide.count,
              &(RECT){area.x, area.y, area.x + area.width, area.y + area.height}, format);
    SelectClipRgn(dc, NULL);
    GdiFlush(); /* Our own code writes to the same pixels next. */
}

char *ui_label_plain(const char *label)
{
    char *plain = ui_string_copy(label ? label : ""), *out = plain;
    for (const char *in = plain; *in; in++) {
        if (*in == '&' && in[1])
            in++;
        *out++ = *in;
    }
    *out = '\0';
    return plain;
}

int ui_label_width(const UiControl *control, const char *label)
{
    char *plain = ui_label_plain(label);
    int width = ui_text_width(control, UI_FONT_NORMAL, plain);
    free(plain);
    return width;
}

int ui_label_mnemonic(const char *label)
{
    const char *mark = label ? strchr(label, '&') : NULL;
    while (mark && mark[1] == '&')
        mark = strchr(mark + 2, '&');
    return mark ? toupper((unsigned char)mark[1]) : 0;
}
