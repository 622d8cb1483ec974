#include "core/platform.h"
#include "editor/panels/assets/browser.h"

void ed_browser_keep(char **field, const char *text)
{
    char *copy = sk_strdup(text);
    free(*field);
    *field = copy;
}

static bool lies_in(const char *path, const char *folder)
{
    return !*folder || (sk_starts_with(path, folder) && path[strlen(folder)] == '/');
}

static int compare_paths(const void *left, const void *right)
{
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    int order = sk_compare_nocase(a, b);
    return order != 0 ? order : strcmp(a, b);
}

/* The files of a folder are next to each other, so a folder is new if the file before is not in it.
 */
static void list_folders(EdBrowser *browser)
{
    sk_path_list_release(&browser->folders);
    SK_PUSH(&browser->folders, sk_strdup(""));
    for (size_t i = 0; i < browser->files.count; i++) {
        const char *path = browser->files.items[i];
        for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
            size_t length = (size_t)(slash - path);
            if (i == 0 || strncmp(browser->files.items[i - 1], path, length + 1) != 0)
                SK_PUSH(&browser->folders, sk_strndup(path, length));
        }
    }
}

void ed_browser_list(EdBrowser *browser)
{
    sk_path_list_release(&browser->files);
    ed_list_assets(browser->bench->editor, &browser->files);
    if (browser->files.count > 0)
        qsort((void *)browser->files.items, browser->files.count, sizeof(char *), compare_paths);
    list_folders(browser);
    bool has_folder = false;
    for (size_t i = 0; i < browser->folders.count; i++)
        has_folder |= sk_equal(browser->folders.items[i], browser->folder);
    if (!has_folder)
        ed_browser_keep(&browser->folder, "");
    browser->listed_at = sk_clock_seconds();
    ed_thumbnails_recheck(browser->thumbnails);
    ui_tree_reload(browser->tree);
    ed_browser_filter(browser);
}

static bool matches(const char *path, const char *words)
{
    bool has_all = true;
    for (size_t length; has_all && (length = strcspn(words += strspn(words, " "), " ")) > 0;
         words += length) {
        char *word = sk_strndup(words, length);
        has_all = sk_contains_nocase(path, word) ||
                  sk_equal_nocase(ed_asset_noun(ed_asset_kind(path)), word);
        free(word);
    }
    return has_all;
}

void ed_browser_filter(EdBrowser *browser)
{
    const char *words = ui_control_text(browser->search);
    browser->shown.count = 0;
    for (size_t i = 0; i < browser->files.count; i++) {
        const char *path = browser->files.items[i];
        if (*words ? matches(path, words) : lies_in(path, browser->folder))
            SK_PUSH(&browser->shown, path);
    }
    browser->hovered = browser->pressed = -1;
    ed_browser_grid_refresh(browser);
}
