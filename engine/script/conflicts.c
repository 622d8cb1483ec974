#include "script/conflicts.h"

#include "core/name_map.h"
#include "core/sequence.h"
#include "script/export.h"

#define COMMENT "-- "
#define MARKER_LENGTH 7

/* Splitting. */

/* Each has the character of the marker that begins it. */
typedef enum Section {
    SECTION_SHARED = '>',
    SECTION_OURS = '<',
    SECTION_BASE = '|',
    SECTION_THEIRS = '=',
} Section;

static bool is_marker(const char *line, Section section)
{
    size_t length = strspn(line, (char[]){(char)section, '\0'});
    return length >= MARKER_LENGTH && strchr(" \r\n", line[length]);
}

static Section section_after(const char *line, Section section)
{
    if (section == SECTION_SHARED)
        return is_marker(line, SECTION_OURS) ? SECTION_OURS : section;
    if (section == SECTION_THEIRS)
        return is_marker(line, SECTION_SHARED) ? SECTION_SHARED : section;
    if (is_marker(line, SECTION_BASE))
        return SECTION_BASE;
    return is_marker(line, SECTION_THEIRS) ? SECTION_THEIRS : section;
}

static void add_to_section(SkConflictScripts *scripts, Section section, const char *line,
                           const char *end)
{
    SkText *const texts[] = {&scripts->sides[SK_OURS], &scripts->sides[SK_THEIRS], &scripts->base};
    const Section own[] = {SECTION_OURS, SECTION_THEIRS, SECTION_BASE};
    for (size_t i = 0; i < SK_COUNT(texts); i++) {
        if (section == SECTION_SHARED || section == own[i])
            sk_text_add_bytes(texts[i], line, (size_t)(end - line));
    }
}

bool sk_conflicts_split(const char *text, SkConflictScripts *scripts)
{
    if (!strstr(text, "<<<<<<<"))
        return false;
    Section section = SECTION_SHARED;
    bool is_commented = false;
    size_t conflict_count = 0, base_count = 0;
    for (const char *line = text, *end; *line; line = end) {
        end = line + strcspn(line, "\n");
        end += *end == '\n';
        const char *bare = sk_starts_with(line, COMMENT) ? line + strlen(COMMENT) : line;
        if (section == SECTION_SHARED)
            is_commented = bare != line;
        Section next = section_after(is_commented ? bare : line, section);
        if (next == section)
            add_to_section(scripts, section,
                           is_commented && section == SECTION_THEIRS ? bare : line, end);
        conflict_count += next != section && next == SECTION_OURS;
        base_count += next != section && next == SECTION_BASE;
        section = next;
    }
    scripts->has_base = base_count == conflict_count;
    return conflict_count > 0 && section == SECTION_SHARED;
}

void sk_conflict_scripts_release(SkConflictScripts *scripts)
{
    sk_text_release(&scripts->sides[SK_OURS]);
    sk_text_release(&scripts->sides[SK_THEIRS]);
    sk_text_release(&scripts->base);
}

/* Joining: a patience diff, which suits scripts where each block starts with a line of its own. */

typedef struct Lines {
    char **first;
    size_t count;
} Lines;

typedef SK_ARRAY(uint32_t) Indices;

/* Cuts the text up in place. The caller frees `first`. */
static Lines cut_lines(char *text)
{
    SK_ARRAY(char *) lines = {0};
    SK_RESERVE(&lines, 1);
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        SK_PUSH(&lines, text);
    }
    return (Lines){lines.items, lines.count};
}

static Lines slice(Lines lines, size_t begin, size_t end)
{
    return (Lines){lines.first + begin, end - begin};
}

static void write_lines(Lines lines, const char *prefix, SkText *out)
{
    for (size_t i = 0; i < lines.count; i++) {
        sk_text_add(out, *lines.first[i] ? prefix : "");
        sk_text_add(out, lines.first[i]);
        sk_text_add_char(out, '\n');
    }
}

/* To each line's index, or to UINT32_MAX if it repeats. */
static SkNameMap index_lines(Lines lines)
{
    SkNameMap map = {0};
    for (uint32_t i = 0; i < lines.count; i++)
        sk_name_map_put(&map, lines.first[i],
                        sk_name_map_get(&map, lines.first[i], NULL) ? UINT32_MAX : i);
    return map;
}

/* The lines that each side has exactly once, in our order. */
static void match_lines(Lines ours, Lines theirs, Indices matches[SK_SIDE_COUNT])
{
    SkNameMap our_lines = index_lines(ours), their_lines = index_lines(theirs);
    for (uint32_t i = 0; i < ours.count; i++) {
        uint32_t here = UINT32_MAX, there = UINT32_MAX;
        sk_name_map_get(&our_lines, ours.first[i], &here);
        sk_name_map_get(&their_lines, ours.first[i], &there);
        if (here != UINT32_MAX && there != UINT32_MAX) {
            SK_PUSH(&matches[SK_OURS], here);
            SK_PUSH(&matches[SK_THEIRS], there);
        }
    }
    sk_name_map_release(&our_lines);
    sk_name_map_release(&their_lines);
}

static void write_stretch(Lines ours, Lines theirs, SkText *out)
{
    size_t shortest = ours.count < theirs.count ? ours.count : theirs.count;
    size_t head = 0, tail = 0;
    while (head < shortest && sk_equal(ours.first[head], theirs.first[head]))
        head++;
    while (head + tail < shortest &&
           sk_equal(ours.first[ours.count - 1 - tail], theirs.first[theirs.count - 1 - tail]))
        tail++;
    write_lines(slice(ours, 0, head), "", out);
    if (head + tail < ours.count || head + tail < theirs.count) {
        sk_text_add(out, COMMENT "<<<<<<< ours\n");
        write_lines(slice(ours, head, ours.count - tail), "", out);
        sk_text_add(out, COMMENT "=======\n");
        write_lines(slice(theirs, head, theirs.count - tail), COMMENT, out);
        sk_text_add(out, COMMENT ">>>>>>> theirs\n");
    }
    write_lines(slice(ours, ours.count - tail, ours.count), "", out);
}

void sk_conflicts_join(const char *ours, const char *theirs, SkText *out)
{
    char *our_text = sk_strdup(ours), *their_text = sk_strdup(theirs);
    Lines our_lines = cut_lines(our_text), their_lines = cut_lines(their_text);
    Indices matches[SK_SIDE_COUNT] = {0};
    match_lines(our_lines, their_lines, matches);
    size_t match_count = matches[SK_THEIRS].count;
    bool *is_anchor = sk_mark_longest_rise(matches[SK_THEIRS].items, match_count);

    size_t here = 0, there = 0;
    for (size_t i = 0; i <= match_count; i++) {
        if (i < match_count && !is_anchor[i])
            continue;
        size_t our_end = i < match_count ? matches[SK_OURS].items[i] + 1 : our_lines.count;
        size_t their_end = i < match_count ? matches[SK_THEIRS].items[i] + 1 : their_lines.count;
        write_stretch(slice(our_lines, here, our_end), slice(their_lines, there, their_end), out);
        here = our_end;
        there = their_end;
    }
    free(is_anchor);
    SK_RELEASE(&matches[SK_OURS]);
    SK_RELEASE(&matches[SK_THEIRS]);
    free((void *)our_lines.first);
    free((void *)their_lines.first);
    free(our_text);
    free(their_text);
}

/* Merging. */

static SkSide take_side(const SkConflict *conflict, void *side)
{
    (void)conflict;
    return *(SkSide *)side;
}

static bool export_taking(SkMergeDef def, SkSide side, SkText *out, SkConflictList *conflicts,
                          SkError *err)
{
    def.choose = take_side;
    def.user = &side;
    SkScene *merged = sk_scene_merge(&def, conflicts, err);
    if (!merged)
        return false;
    sk_script_export(merged, out);
    sk_scene_destroy(merged);
    return true;
}

bool sk_script_merge(const SkMergeDef *def, SkText *out, SkConflictList *conflicts, SkError *err)
{
    SkText ours = {0}, theirs = {0};
    SkConflictList repeats = {0};
    bool ok = export_taking(*def, SK_OURS, &ours, conflicts, err) &&
              (!conflicts->count || export_taking(*def, SK_THEIRS, &theirs, &repeats, err));
    if (ok && conflicts->count)
        sk_conflicts_join(ours.data, theirs.data, out);
    else if (ok)
        sk_text_add_bytes(out, ours.data, ours.length);
    sk_conflict_list_release(&repeats);
    sk_text_release(&ours);
    sk_text_release(&theirs);
    return ok;
}
