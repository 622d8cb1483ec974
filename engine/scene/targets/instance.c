#include "scene/targets/instance.h"

#include "scene/variables.h"

static bool check_override(const SkTuple *entry, SkError *err)
{
    if (entry->count <= SK_OVERRIDE_VALUES || entry->cells[SK_OVERRIDE_PART].kind != SK_CELL_TEXT ||
        entry->cells[SK_OVERRIDE_PARAMETER].kind != SK_CELL_TEXT)
        return sk_fail(err, "'override' takes a part's key, a parameter's name and its values");
    return true;
}

static const SkProperty properties[] = {
    {.name = "prefab",
     .label = "Prefab",
     .group = "Prefab",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkInstanceNode, prefab),
     .file_kind = SK_FILE_KIND_PREFAB,
     .help = "The scene whose objects appear under this node."},
    {.name = "override",
     .label = "Overrides",
     .group = "Prefab",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkInstanceNode, overrides),
     .check_entry = check_override,
     .help = "A part's key in the prefab, a parameter, and the values that it has in this copy."},
    {.name = "variable",
     .label = "Variables",
     .group = "Prefab",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkInstanceNode, variables),
     .check_entry = sk_variable_check_entry,
     .help = "A script's variable in this copy: an actor's key in the prefab, a dot and the "
             "variable's name; then its value."},
};

const SkTarget sk_instance_target = {
    .name = "instance",
    .label = "Prefab",
    .help = "A placed copy of another scene, which follows changes to that scene's file.",
    .size = sizeof(SkInstanceNode),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};

const SkProperty *sk_instance_prefab_row(void)
{
    return &properties[0];
}

const SkProperty *sk_instance_overrides_row(void)
{
    return &properties[1];
}
