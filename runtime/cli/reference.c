/* The reference page, in Markdown, from the property tables. */
#include "core/number.h"
#include "runtime/cli/command.h"
#include "script/call_text.h"

static const char introduction[] =
    "# Reference: targets and parameters\n\n"
    "`skene reference` prints this page from the engine's tables. [The language](language.md)\n"
    "describes the calls that take them. Each name is also a constant, as in `SK_POSITION`.\n";

static const char *const type_names[] = {
    [SK_TYPE_FLOAT] = "number",
    [SK_TYPE_COLOR] = "sRGB colour",
    [SK_TYPE_BOOL] = "boolean",
    [SK_TYPE_INT] = "whole number",
    [SK_TYPE_TEXT] = "text",
    [SK_TYPE_PATH] = "path",
    [SK_TYPE_BONE] = "bone's name",
    [SK_TYPE_CLIP] = "clip's name or number",
    [SK_TYPE_LIST] = "list: each call adds an entry",
};

static void add_type(const SkProperty *property, SkText *out)
{
    int components = sk_property_components(property);
    if (property->type == SK_TYPE_CHOICE) {
        for (const char *const *choice = property->choices; *choice; choice++)
            sk_text_printf(out, "%s`\"%s\"`", choice == property->choices ? "" : ", ", *choice);
    } else if (property->type == SK_TYPE_OBJECT) {
        sk_text_printf(out, "%s's handle", property->refers_to ? property->refers_to : "node");
    } else if (property->is_single) {
        sk_text_add(out, "several values");
    } else if (components > 1 && property->type != SK_TYPE_COLOR) {
        sk_text_printf(out, "%d %ss", components, type_names[property->type]);
    } else {
        sk_text_add(out, type_names[property->type]);
    }
}

static void add_range(const SkProperty *property, SkText *out)
{
    if (sk_property_has_range(property) && property->type != SK_TYPE_COLOR) {
        sk_text_add(out, ", ");
        sk_text_add_float(out, property->min);
        sk_text_add(out, " to ");
        sk_text_add_float(out, property->max);
    }
    if (property->unit)
        sk_text_printf(out, " (%s)", property->unit);
}

static void add_default(const SkProperty *property, SkText *out)
{
    if (property->type == SK_TYPE_LIST || property->type == SK_TYPE_OBJECT ||
        (sk_property_holds_text(property) && !property->initial.text))
        return;
    SkTuple values;
    sk_value_to_tuple(property, property->initial, &values);
    for (int i = 0; i < values.count; i++) {
        sk_text_add(out, i ? ", " : "`");
        sk_write_cell(out, NULL, property, &values.cells[i]);
    }
    sk_text_add_char(out, '`');
}

static void add_row(const SkProperty *property, SkText *out)
{
    sk_text_printf(out, "| `%s` | ", property->name);
    add_type(property, out);
    add_range(property, out);
    sk_text_add(out, " | ");
    add_default(property, out);
    sk_text_printf(out, " | %s |\n", property->help);
}

static void start_section(const char *title, const char *text, SkText *out)
{
    sk_text_printf(out, "\n## %s\n\n%s\n\n", title, text);
    sk_text_add(out, "| parameter | takes | default | meaning |\n|---|---|---|---|\n");
}

static void add_target(const SkTarget *target, SkText *out)
{
    char *text = sk_format("%s%s", target->help, target->is_node ? "" : " It is no node.");
    start_section(target->name, text, out);
    free(text);
    if (target->size_row)
        add_row(target->size_row, out);
    for (size_t i = 0; i < target->property_count; i++)
        add_row(&target->properties[i], out);
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    (void)arguments;
    SkText page = {0};
    sk_text_add(&page, introduction);
    start_section("Every node", "An object that is no node has only `name` of these.", &page);
    for (size_t i = 0; i < SK_NODE_ROW_COUNT; i++)
        add_row(sk_target_property(sk_target_find("actor", NULL), i), &page);
    for (size_t i = 0; i < sk_target_count(); i++)
        add_target(sk_target_at(i), &page);
    bool is_printed = sk_command_print(&page, report);
    sk_text_release(&page);
    return is_printed;
}

const SkCommand sk_reference_command = {
    .name = "reference",
    .usage = "",
    .summary = "prints every target and parameter, in Markdown",
    .run = run,
};
