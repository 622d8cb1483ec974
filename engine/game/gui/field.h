/* A text field's caret, and what keys do to its text. */
#pragma once

#include "game/gui/widgets.h"

/* Pixels. */
typedef struct SkFieldView {
    SkRect window; /* In which the text shows. */
    float start;   /* Of the text, which slides left to keep the caret in the window. */
    float caret;
} SkFieldView;

SkFieldView sk_field_view(const SkWidgets *widgets, const SkWidget *field, const SkGuiFocus *focus);
/* Puts the caret at the gap between letters that is nearest to `x`. */
void sk_field_point(const SkWidgets *widgets, const SkWidget *field, SkGuiFocus *focus, float x);
/* Whether the input is one that a field keeps for itself. */
bool sk_field_takes(SkGuiInputKind kind);
SkGuiEvent sk_field_edit(const SkWidget *field, SkGuiFocus *focus, SkGuiInput input);
