/* Draws the dope sheet or the graph, once it has been laid out. */
#pragma once

#include "editor/viewport/animation/sheet.h"
#include "ui/ui.h"

void ed_sheet_paint(EdSheet *sheet, const UiControl *canvas, UiPainter *painter);
/* Tests see "name/TRACK", "key/TRACK/N" and, in the graph, "key/TRACK/N/CHANNEL" and its "/in" and
 * "/out"; "take/N" and its "/in", "/out", "/fade_in" and "/fade_out"; "grip/SIDE"; "second/N". */
void ed_sheet_probe(EdSheet *sheet, UiProbe *probe);
