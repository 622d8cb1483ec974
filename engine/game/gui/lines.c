#include "game/gui/lines.h"

/* By its first byte: U+3000 to U+9FFF, whose scripts have no spaces. */
static bool is_ideograph(const char *letter)
{
    return (unsigned char)*letter >= 0xE3 && (unsigned char)*letter <= 0xE9;
}

static bool may_break_between(const char *letter, const char *next)
{
    return *letter != ' ' && (*next == ' ' || *letter == '-' || is_ideograph(letter));
}

bool sk_line_walk_next(SkLineWalk *walk)
{
    if (!walk->rest)
        return false;
    walk->line = walk->rest;
    SkGlyphWalk glyphs = {.face = walk->face, .at = walk->line};
    SkGlyphWalk last_break = {0};
    while (*glyphs.at && *glyphs.at != '\n') {
        SkGlyphWalk before = glyphs;
        sk_glyph_walk_next(&glyphs);
        if (glyphs.width > walk->widest && before.at > walk->line) {
            glyphs = last_break.at ? last_break : before;
            break;
        }
        if (may_break_between(before.at, glyphs.at))
            last_break = glyphs;
    }
    walk->length = (size_t)(glyphs.at - walk->line);
    walk->width = glyphs.width;
    const char *rest = glyphs.at;
    while (*rest == ' ')
        rest++;
    walk->rest = *rest ? rest + (*rest == '\n') : NULL;
    return true;
}
