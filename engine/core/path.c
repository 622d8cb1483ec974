#include "core/path.h"

#include "core/memory.h"
#include "core/text.h"

#include <string.h>

#define SEPARATORS "/\\"

#ifdef _WIN32
static const bool on_windows = true;
#else
static const bool on_windows = false;
#endif

static bool is_separator(char character)
{
    return character == '/' || character == '\\';
}

static bool has_drive(const char *path)
{
    char letter = (char)(path[0] | 0x20);
    return letter >= 'a' && letter <= 'z' && path[1] == ':' && (is_separator(path[2]) || !path[2]);
}

/* The length of what ".." cannot climb out of: "/", "C:/", or "//server/share/" on Windows. */
static size_t root_length(const char *path)
{
    size_t length = has_drive(path) ? 2 : 0;
    if (on_windows && is_separator(path[0]) && is_separator(path[1])) {
        length = 2 + strcspn(path + 2, SEPARATORS);
        if (path[length])
            length += 1 + strcspn(path + length + 1, SEPARATORS);
    }
    return length + is_separator(path[length]);
}

bool sk_path_is_absolute(const char *path)
{
    return root_length(path) > 0;
}

const char *sk_path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

const char *sk_path_extension(const char *path)
{
    const char *name = sk_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}

char *sk_path_stem(const char *path)
{
    const char *name = sk_path_name(path);
    return sk_strndup(name, (size_t)(sk_path_extension(path) - name));
}

char *sk_path_folder(const char *path)
{
    size_t length = (size_t)(sk_path_name(path) - path);
    size_t root = root_length(path);
    char *cut = sk_strndup(path, length > root ? length : root);
    char *folder = sk_path_normalise(cut);
    free(cut);
    return folder;
}

char *sk_path_join(const char *folder, const char *path)
{
    if (sk_path_is_absolute(path) || !*folder)
        return sk_path_normalise(path);
    bool has_separator = is_separator(folder[strlen(folder) - 1]);
    char *joined = sk_format("%s%s%s", folder, has_separator ? "" : "/", path);
    char *normal = sk_path_normalise(joined);
    free(joined);
    return normal;
}

void sk_path_use_forward_slashes(char *path)
{
    for (; *path; path++) {
        if (*path == '\\')
            *path = '/';
    }
}

/* Adds one name to a normalised path whose root is `root` bytes long. */
static void add_name(SkText *path, size_t root, const char *name, size_t length)
{
    if (length == 0 || (length == 1 && name[0] == '.'))
        return;
    if (length == 2 && name[0] == '.' && name[1] == '.') {
        const char *last = sk_path_name(sk_text_string(path));
        if (path->length > root && strcmp(last, "..") != 0) {
            size_t start = path->length - strlen(last);
            sk_text_truncate(path, start > root ? start - 1 : root);
            return;
        }
        if (root)
            return;
    }
    if (path->length > root)
        sk_text_add_char(path, '/');
    sk_text_add_bytes(path, name, length);
}

char *sk_path_normalise(const char *path)
{
    SkText normal = {0};
    size_t root = root_length(path);
    sk_text_add_bytes(&normal, path, root);
    sk_path_use_forward_slashes(normal.data);
    if (root && !is_separator(path[root - 1]))
        sk_text_add_char(&normal, '/');

    size_t normal_root = normal.length;
    for (const char *name = path + root; *name;) {
        size_t length = strcspn(name, SEPARATORS);
        add_name(&normal, normal_root, name, length);
        name += length + (name[length] != '\0');
    }
    if (!normal.length)
        sk_text_add_char(&normal, '.');
    return sk_text_take(&normal);
}

/* Normalised, with a slash after every name, so that names compare as prefixes. */
static char *with_last_slash(const char *path)
{
    char *normal = sk_path_normalise(path);
    char *closed = sk_format("%s%s", normal, *sk_path_name(normal) ? "/" : "");
    free(normal);
    return closed;
}

/* The length of the whole names that both start with. Windows ignores their case. */
static size_t shared_length(const char *a, const char *b)
{
    char *left = on_windows ? sk_fold_case(a) : sk_strdup(a);
    char *right = on_windows ? sk_fold_case(b) : sk_strdup(b);
    size_t shared = 0;
    for (size_t i = 0; left[i] && left[i] == right[i]; i++) {
        if (left[i] == '/')
            shared = i + 1;
    }
    free(left);
    free(right);
    return shared;
}

char *sk_path_relative(const char *folder, const char *path)
{
    char *from = with_last_slash(folder);
    char *to = with_last_slash(path);
    size_t shared = shared_length(from, to);
    char *relative = NULL;
    if (shared >= root_length(from) && shared >= root_length(to)) {
        SkText way = {0};
        for (const char *rest = from + shared; *rest; rest++) {
            if (*rest == '/')
                sk_text_add(&way, "../");
        }
        sk_text_add(&way, to + shared);
        relative = sk_path_normalise(sk_text_string(&way));
        sk_text_release(&way);
    }
    free(from);
    free(to);
    return relative;
}

bool sk_path_is_inside(const char *folder, const char *path)
{
    char *way = sk_path_relative(folder, path);
    bool is_inside = way && strcmp(way, "..") != 0 && !sk_starts_with(way, "../");
    free(way);
    return is_inside;
}
