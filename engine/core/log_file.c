#include "core/log_file.h"

#include "core/file.h"
#include "core/path.h"
#include "core/unicode.h"

#include <time.h>

enum {
    MOST_PROCESSES = 9, /* That write an optional file at once. */
    LONGEST_LINE = 16384,
};

struct SkLogFile {
    SkLog *log;
    char *path;
    size_t limit;
    bool is_yet_to_open;
    SkFile *file; /* NULL after a failure too. */
};

static void open_optional(SkLogFile *file)
{
    char *folder = sk_path_folder(file->path);
    sk_folder_make(folder, NULL);
    free(folder);
    file->file = sk_file_open(file->path, SK_FILE_APPEND_LOCKED, NULL);
    const char *extension = sk_path_extension(file->path);
    int stem_length = (int)(strlen(file->path) - strlen(extension));
    for (int number = 2; !file->file && number <= MOST_PROCESSES; number++) {
        char *path = sk_format("%.*s-%d%s", stem_length, file->path, number, extension);
        file->file = sk_file_open(path, SK_FILE_APPEND_LOCKED, NULL);
        if (file->file) {
            free(file->path);
            file->path = path;
        } else {
            free(path);
        }
    }
}

static void start_afresh(SkLogFile *file)
{
    sk_file_close(file->file);
    char *old = sk_format("%s.old", file->path);
    bool is_moved = sk_file_rename(file->path, old, NULL);
    free(old);
    file->file = sk_file_open(file->path, SK_FILE_APPEND_LOCKED, NULL);
    if (file->file && !is_moved)
        sk_file_truncate(file->file, 0, NULL);
}

/* Further lines are indented, so that text from a script or a player cannot pass for an entry. */
static void add_indented(SkText *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n')
            sk_text_add(out, "\n    ");
        else
            sk_text_add_char(out, (unsigned char)text[i] < ' ' && text[i] != '\t' ? '?' : text[i]);
    }
}

static void format_entry(const SkProblem *line, SkText *out)
{
    char date[32] = "";
    time_t now = time(NULL);
    const struct tm *parts = gmtime(&now);
    if (parts)
        (void)strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", parts);
    sk_text_printf(out, "%s [%s] ", date, sk_subsystem_names[line->subsystem]);
    SkText text = {0};
    sk_problem_format(line, &text);
    add_indented(out, text.data, sk_utf8_cut(text.data, LONGEST_LINE));
    sk_text_add_char(out, '\n');
    sk_text_release(&text);
}

static void write_line(void *user, const SkProblem *line)
{
    SkLogFile *file = user;
    if (file->is_yet_to_open)
        open_optional(file);
    file->is_yet_to_open = false;
    SkText entry = {0};
    format_entry(line, &entry);
    if (file->file && sk_file_size(file->file) + entry.length > file->limit)
        start_afresh(file);
    if (file->file)
        sk_file_write(file->file, entry.data, entry.length, NULL);
    sk_text_release(&entry);
}

SkLogFile *sk_log_file_open(SkLog *log, const SkLogFileDef *def, SkError *err)
{
    SkFile *opened = def->is_optional ? NULL : sk_file_open(def->path, SK_FILE_APPEND_LOCKED, err);
    if (!opened && !def->is_optional)
        return NULL;
    SkLogFile *file = SK_NEW(SkLogFile, 1);
    *file = (SkLogFile){.log = log,
                        .path = sk_path_absolute(def->path),
                        .limit = def->limit,
                        .is_yet_to_open = def->is_optional,
                        .file = opened};
    sk_log_listen(log, write_line, file);
    return file;
}

void sk_log_file_close(SkLogFile *file)
{
    if (!file)
        return;
    sk_log_unlisten(file->log, write_line, file);
    sk_file_close(file->file);
    free(file->path);
    free(file);
}
