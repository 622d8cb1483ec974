#pragma once

#include "scene/target.h"

typedef enum SkImportKind {
    SK_IMPORT_Q3BSP,
} SkImportKind;

typedef struct SkImport {
    SkObject object;
    int32_t kind; /* SkImportKind */
    const char *file;
} SkImport;

extern const SkTarget sk_import_target;
