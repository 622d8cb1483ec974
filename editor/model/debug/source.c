#include "editor/model/debug/source.h"

#include "core/unicode.h"

enum {
    LONGEST_FILE = 16 << 20,
    LONGEST_LINE = 1000, /* Letters. The rest is not shown. */
    TAB_WIDTH = 4,
};

static void drop_lines(EdSource *source)
{
    for (size_t i = 0; i < source->tokens.count; i++)
        free(source->tokens.items[i].text);
    SK_RELEASE(&source->tokens);
    SK_RELEASE(&source->lines);
}

void ed_source_release(EdSource *source)
{
    drop_lines(source);
    free(source->file);
    *source = (EdSource){0};
}

/* Each of these gives the length of what the text starts with. */

/* 0 unless it is [[...]] or [==[...]==]. One that never ends takes the rest. */
static size_t long_bracket_length(const char *text)
{
    size_t level = *text == '[' ? strspn(text + 1, "=") : 0;
    if (*text != '[' || text[1 + level] != '[')
        return 0;
    for (const char *end = strchr(text, ']'); end; end = strchr(end + 1, ']')) {
        if (strspn(end + 1, "=") == level && end[1 + level] == ']')
            return (size_t)(end - text) + level + 2;
    }
    return strlen(text);
}

static size_t quoted_length(const char *text)
{
    size_t at = 1;
    while (text[at] && text[at] != text[0] && text[at] != '\n')
        at += text[at] == '\\' && text[at + 1] ? 2 : 1;
    return at + (text[at] == text[0]);
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static size_t number_length(const char *text)
{
    size_t at = 1;
    while (text[at] && (strchr("0123456789abcdefABCDEFxXpP.", text[at]) ||
                        (strchr("+-", text[at]) && strchr("eEpP", text[at - 1]))))
        at++;
    return at;
}

static EdTokenKind kind_of_name(const char *text, size_t length)
{
    static const char *const keywords[] = {"and",   "break", "do",       "else", "elseif", "end",
                                           "false", "for",   "function", "goto", "if",     "in",
                                           "local", "nil",   "not",      "or",   "repeat", "return",
                                           "then",  "true",  "until",    "while"};
    for (size_t i = 0; i < SK_COUNT(keywords); i++) {
        if (strlen(keywords[i]) == length && sk_starts_with(text, keywords[i]))
            return ED_TOKEN_KEYWORD;
    }
    bool has_prefix = (sk_starts_with(text, "sk") || sk_starts_with(text, "on")) &&
                      text[2] >= 'A' && text[2] <= 'Z';
    bool is_self = length == strlen("self") && sk_starts_with(text, "self");
    return has_prefix || is_self ? ED_TOKEN_ENGINE : ED_TOKEN_PLAIN;
}

static size_t next_token(const char *text, EdTokenKind *kind)
{
    size_t length;
    if (sk_starts_with(text, "--")) {
        *kind = ED_TOKEN_COMMENT;
        length = long_bracket_length(text + 2);
        return length ? 2 + length : strcspn(text, "\r\n");
    }
    *kind = ED_TOKEN_STRING;
    if (*text == '"' || *text == '\'')
        return quoted_length(text);
    length = long_bracket_length(text);
    if (length)
        return length;
    *kind = ED_TOKEN_NUMBER;
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(text[1])))
        return number_length(text);
    length = sk_lua_name_length(text);
    *kind = length ? kind_of_name(text, length) : ED_TOKEN_PLAIN;
    if (sk_starts_with(text, "..") || sk_starts_with(text, "\r\n"))
        return 2;
    return length ? length : 1;
}

typedef struct Writer {
    EdSource *source;
    EdSourceLine line;
    size_t column;
    EdTokenKind kind;
    SkText piece;
} Writer;

static void end_piece(Writer *writer)
{
    if (writer->piece.length == 0)
        return;
    SK_PUSH(&writer->source->tokens, (EdToken){writer->kind, sk_text_take(&writer->piece)});
    writer->line.token_count++;
}

static void end_line(Writer *writer)
{
    end_piece(writer);
    SK_PUSH(&writer->source->lines, writer->line);
    writer->line = (EdSourceLine){.first_token = writer->source->tokens.count};
    writer->column = 0;
}

static void add_byte(Writer *writer, char byte)
{
    bool is_blank = (unsigned char)byte <= ' ';
    writer->line.has_code |= !is_blank && writer->kind != ED_TOKEN_COMMENT;
    size_t count = byte == '\t' ? TAB_WIDTH - writer->column % TAB_WIDTH : 1;
    for (size_t i = 0; i < count; i++) {
        writer->column += (byte & 0xC0) != 0x80;
        if (writer->column <= LONGEST_LINE)
            sk_text_add_char(&writer->piece, is_blank ? ' ' : byte);
    }
}

void ed_source_parse(EdSource *source, const char *text)
{
    drop_lines(source);
    Writer writer = {.source = source};
    while (*text) {
        EdTokenKind kind;
        const char *end = text + next_token(text, &kind);
        if (kind != writer.kind)
            end_piece(&writer);
        writer.kind = kind;
        for (; text < end; text++) {
            if (*text == '\n' || (*text == '\r' && text[1] != '\n'))
                end_line(&writer);
            else if (*text != '\r')
                add_byte(&writer, *text);
        }
    }
    if (writer.column > 0)
        end_line(&writer);
    sk_text_release(&writer.piece);
}

bool ed_source_load(EdSource *source, const EdEditor *editor, const char *file)
{
    const SkMounts *mounts = sk_assets_mounts(ed_assets(editor));
    uint64_t stamp = sk_mounts_stamp(mounts, file);
    if (sk_equal(file, source->file) && stamp == source->stamp)
        return false;
    char *kept = sk_strdup(file); /* It may be the source's own. */
    ed_source_release(source);
    source->file = kept;
    source->stamp = stamp;
    SkText text = {0};
    if (sk_mounts_read(mounts, kept, LONGEST_FILE, &text, &source->trouble)) {
        sk_text_decode(&text);
        ed_source_parse(source, sk_text_string(&text));
    }
    sk_text_release(&text);
    return true;
}

int ed_source_code_line(const EdSource *source, int line)
{
    for (; line > 0 && (size_t)line <= source->lines.count; line++) {
        if (source->lines.items[line - 1].has_code)
            return line;
    }
    return 0;
}
