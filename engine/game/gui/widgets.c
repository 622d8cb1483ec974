#include "game/gui/widgets.h"

void sk_widgets_release(SkWidgets *widgets)
{
    SK_RELEASE(&widgets->all);
    sk_font_destroy(widgets->built_in[0]);
    sk_font_destroy(widgets->built_in[1]);
    *widgets = (SkWidgets){0};
}

size_t sk_widgets_add(SkWidgets *widgets, size_t parent, SkWidgetKind kind, SkId id,
                      const SkWidgetNode *node)
{
    for (int is_bold = 0; is_bold < 2 && !widgets->built_in[is_bold]; is_bold++)
        widgets->built_in[is_bold] = sk_font_create_built_in(is_bold);
    size_t index = widgets->all.count;
    size_t root = parent == SK_NO_WIDGET ? index : widgets->all.items[parent].root;
    SK_PUSH(&widgets->all,
            (SkWidget){.id = id, .kind = kind, .node = *node, .parent = parent, .root = root});
    return index;
}

SkId sk_widget_own_id(uint32_t number)
{
    return (SkId){UINT32_MAX - number, 1};
}

uint32_t sk_widget_own_number(SkId id)
{
    return UINT32_MAX - id.index;
}

const SkWidget *sk_widgets_find(const SkWidgets *widgets, SkId id)
{
    for (size_t i = 0; i < widgets->all.count && !sk_id_is_none(id); i++) {
        if (sk_id_equal(widgets->all.items[i].id, id))
            return &widgets->all.items[i];
    }
    return NULL;
}

SkTypeface sk_widget_typeface(const SkWidgets *widgets, const SkWidget *widget)
{
    const SkFont *built_in = widgets->built_in[widget->node.is_bold];
    const SkFont *own = widget->font ? widget->font : widgets->all.items[widget->root].font;
    return own ? (SkTypeface){own, built_in} : (SkTypeface){built_in, NULL};
}
