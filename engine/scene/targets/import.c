#include "scene/targets/import.h"

static const char *const kinds[] = {"q3bsp", NULL};

static const SkProperty properties[] = {
    {.name = "kind",
     .label = "Kind",
     .group = "Level",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkImport, kind),
     .choices = kinds,
     .help = "The file's format: a Quake III map."},
    {.name = "file",
     .label = "File",
     .group = "Level",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkImport, file),
     .file_kind = SK_FILE_KIND_LEVEL,
     .help = "The level to load."},
};

const SkTarget sk_import_target = {
    .name = "import",
    .label = "Level",
    .help = "A level that another tool made, as `skImport` adds it.",
    .size = sizeof(SkImport),
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
