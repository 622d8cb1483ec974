#include "render/platform/font.h"

#include "core/memory.h"

#include <windows.h>

/* A line of text, and a device context with the font selected in it. */
typedef struct Writer {
    HDC dc;
    HFONT font;
    wchar_t *text;
    int length;
} Writer;

static Writer open_writer(const char *text, int height)
{
    NONCLIENTMETRICSW metrics = {.cbSize = sizeof metrics};
    SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof metrics, &metrics, 0);
    LOGFONTW face = metrics.lfMessageFont;
    face.lfHeight = height;
    face.lfWidth = 0;
    face.lfQuality = ANTIALIASED_QUALITY;

    Writer writer = {.dc = CreateCompatibleDC(NULL), .font = CreateFontIndirectW(&face)};
    SelectObject(writer.dc, writer.font);
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    writer.text = SK_NEW(wchar_t, (size_t)size + 1);
    writer.length = MultiByteToWideChar(CP_UTF8, 0, text, -1, writer.text, size) - 1;
    return writer;
}

static void close_writer(Writer *writer)
{
    DeleteDC(writer->dc);
    DeleteObject(writer->font);
    free(writer->text);
}

int sk_font_measure(const char *text, int height)
{
    Writer writer = open_writer(text, height);
    SIZE size = {0};
    GetTextExtentPoint32W(writer.dc, writer.text, writer.length, &size);
    close_writer(&writer);
    return size.cx;
}

void sk_font_draw(const char *text, int width, int height, uint8_t *coverage)
{
    BITMAPINFO info = {.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                     .biWidth = width,
                                     .biHeight = -height,
                                     .biPlanes = 1,
                                     .biBitCount = 32}};
    void *bits = NULL;
    HBITMAP bitmap = CreateDIBSection(NULL, &info, DIB_RGB_COLORS, &bits, NULL, 0);
    if (!bitmap)
        return;
    Writer writer = open_writer(text, height);
    SelectObject(writer.dc, bitmap);
    SetTextColor(writer.dc, RGB(255, 255, 255));
    SetBkColor(writer.dc, RGB(0, 0, 0));
    /* Smoothed letters may advance further than measured, which would cut off the last. */
    int *advances = SK_NEW(int, (size_t)writer.length + 1);
    SIZE size;
    GetTextExtentExPointW(writer.dc, writer.text, writer.length, 0, NULL, advances, &size);
    for (int i = writer.length - 1; i > 0; i--)
        advances[i] -= advances[i - 1];
    ExtTextOutW(writer.dc, 0, 0, 0, NULL, writer.text, (UINT)writer.length, advances);
    free(advances);
    GdiFlush();
    const RGBQUAD *pixels = bits;
    for (int i = 0; i < width * height; i++)
        coverage[i] = pixels[i].rgbGreen;
    close_writer(&writer);
    DeleteObject(bitmap);
}
