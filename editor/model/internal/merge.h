/* The versions of a scene that its file's conflicts stand for. They never change; the document's
 * scene is their merge by the decisions in force, with the user's own edits on top. */
#pragma once

#include "editor/model/internal/decisions.h"
#include "script/host.h"

typedef struct EdMerge {
    SkScene *sides[SK_SIDE_COUNT];
    SkScene *base; /* NULL unless the markers show it. */
    EdDecisionLog log;
    bool is_in_file; /* The scene's file still has markers. */

    /* As of the last ed_merge_follow: */
    EdDecisions decisions;
    SkConflictList conflicts;
    size_t open_count;
} EdMerge;

/* Whether a scene's file, in any encoding, has conflicts. */
bool ed_has_conflict_markers(const SkText *bytes);
/* NULL if the file has none, or if a side does not load, which is a warning in `report`. */
EdMerge *ed_merge_read(const SkText *bytes, const char *path, const SkScriptHost *host,
                       SkReport *report);
/* Accepts NULL. */
void ed_merge_destroy(EdMerge *merge);

/* The versions, for the journal. Decoding gives NULL for damaged bytes. */
void ed_merge_encode(const EdMerge *merge, SkText *out);
EdMerge *ed_merge_decode(SkReader *reader);
void ed_merge_map_paths(EdMerge *merge, SkPathMapFn *map, void *user);

/* Takes up the decisions of the history's state. True if they are other than before. */
bool ed_merge_follow(EdMerge *merge, const SkHistory *history);
/* Decides every conflict that is left, those that doing so raises included. */
void ed_merge_decide_rest(const EdMerge *merge, EdDecisions *decisions, SkSide side);

/* The exported scene to start from, with the suggested side of each conflict. */
bool ed_merge_export_suggestion(const EdMerge *merge, SkText *out, SkError *err);
/* A new scene: the document's, as it would be with those decisions in place of the present ones. */
SkScene *ed_merge_outcome(const EdMerge *merge, const SkScene *scene, const EdDecisions *decisions,
                          SkError *err);
/* The script to save at `path`, with the open conflicts between markers. `merge` may be NULL. */
bool ed_merge_export(const EdMerge *merge, const SkScene *scene, const char *path, SkText *out,
                     SkError *err);
