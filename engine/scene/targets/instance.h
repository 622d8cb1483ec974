#pragma once

#include "scene/target.h"

/* The cells of one entry of `overrides`. */
enum {
    SK_OVERRIDE_PART,
    SK_OVERRIDE_PARAMETER,
    SK_OVERRIDE_VALUES,
};

typedef struct SkInstanceNode {
    SkNode node;
    const char *prefab;
    const SkList *overrides;
    const SkList *variables; /* See scene/variables.h. */
} SkInstanceNode;

extern const SkTarget sk_instance_target;

const SkProperty *sk_instance_prefab_row(void);
const SkProperty *sk_instance_overrides_row(void);
