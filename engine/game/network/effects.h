/* The scripts' calls that only show or sound something, which a server has its clients repeat. */
#pragma once

#include <stdbool.h>

typedef struct SkEffectCall {
    const char *name;
    bool may_name_file; /* Its first argument, if that is text, is a path. */
    bool is_lasting;    /* Those who join later get the last such call too. */
} SkEffectCall;

/* NULL for any other call. */
const SkEffectCall *sk_effect_call(const char *name);
