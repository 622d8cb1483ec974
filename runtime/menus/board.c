#include "runtime/menus/board.h"

#include <stdio.h>

void sk_board_release(SkBoard *board)
{
    sk_widgets_release(&board->widgets);
    sk_text_release(&board->focus.edited);
    SK_RELEASE(&board->sheet);
}

void sk_board_reset(SkBoard *board)
{
    board->devices = (SkDevices){.cursor = board->cursor, .picture = board->devices.picture};
    board->focus = (SkGuiFocus){.edited = board->focus.edited};
}

size_t sk_board_begin(SkBoard *board)
{
    board->widgets.all.count = board->label_count = 0;
    sk_board_add(board, SK_NO_WIDGET, SK_WIDGET_ROOT, SK_NO_ID)->is_menu = true;
    return sk_board_last(board);
}

SkWidgetNode *sk_board_add(SkBoard *board, size_t parent, SkWidgetKind kind, SkId id)
{
    SkWidgetNode node = sk_widget_defaults(kind);
    sk_widgets_add(&board->widgets, parent, kind, id, &node);
    return &SK_LAST(&board->widgets.all).node;
}

size_t sk_board_last(const SkBoard *board)
{
    return board->widgets.all.count - 1;
}

char *sk_board_label(SkBoard *board, const char *format, ...)
{
    char *label = board->labels[board->label_count++ % SK_BOARD_LABELS];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(label, SK_BOARD_LABEL_BYTES, format, arguments);
    va_end(arguments);
    return label;
}

void sk_board_end(SkBoard *board)
{
    sk_widgets_lay_out(&board->widgets, board->devices.picture);
    sk_widgets_settle_focus(&board->widgets, &board->focus);
}

bool sk_board_next_input(SkBoard *board, SkGuiInput *input)
{
    SkDevices *devices = &board->devices;
    vec2s cursor = devices->gui_input_count ? devices->gui_inputs[0].cursor : devices->cursor;
    if (cursor.x != board->cursor.x || cursor.y != board->cursor.y)
        *input = (SkGuiInput){.kind = SK_GUI_MOVE};
    else if (devices->gui_input_count)
        *input = sk_devices_take_gui_input(devices);
    else
        return false;
    board->cursor = cursor;
    input->cursor = sk_cursor_pixel(cursor, devices->picture);
    return true;
}

const SkGuiSheet *sk_board_paint(SkBoard *board, double seconds)
{
    board->sheet.count = 0;
    sk_widgets_paint(&board->widgets, &board->focus, seconds, &board->sheet);
    return &board->sheet;
}
