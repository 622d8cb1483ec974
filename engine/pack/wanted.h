/* The list of files that a game uses, and where each goes in the packed project. */
#pragma once

#include "core/mounts.h"
#include "core/name_map.h"

typedef enum SkPackRole {
    SK_ROLE_BY_NAME, /* Its name tells; for a .lua file, its first line too. */
    SK_ROLE_SCENE,
    SK_ROLE_SCRIPT,
    SK_ROLE_LEVEL,
    SK_ROLE_PLAIN,
} SkPackRole;

typedef struct SkWanted {
    char *found; /* See core/mounts.h. */
    char *place; /* From the packed project's root. */
    char *folded_place;
    SkPackRole role;
    const struct SkWanted *user; /* The file that first named it, or NULL. */
    int line;                    /* There. */
} SkWanted;

typedef struct SkWantedList {
    const SkMounts *mounts;
    SkReport *report;
    SK_ARRAY(SkWanted *) files;
    SkNameMap by_place;
} SkWantedList;

/* A path as some file has it. With no user it is the project's. */
typedef struct SkMention {
    const SkWanted *user;
    int line;
    const char *path;
    SkPackRole role;
} SkMention;

/* Looks the path up, and lists the file unless it is listed. NULL if there is no such file. */
const SkWanted *sk_want(SkWantedList *list, SkMention mention);
/* Lists a file that was read in loading `level`, where the same search will find it again. */
void sk_want_for_level(SkWantedList *list, const SkWanted *level, const char *found);
/* Whether the user's path still leads to the file once both are packed. */
bool sk_mention_survives(SkMention mention, const SkWanted *file);
void sk_wanted_list_release(SkWantedList *list);
