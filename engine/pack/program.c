#include "pack/program.h"

#include "audio/mixer.h"
#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "pack/executable.h"

#define PLAYER "skene-player.exe"
#define NOTICES "licences.txt"
#define LONGEST_FILE_NAME 100

static bool is_device_name(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul"};
    size_t length = strcspn(name, ".");
    for (size_t i = 0; length == 3 && i < SK_COUNT(devices); i++) {
        if (sk_starts_with_nocase(name, devices[i]))
            return true;
    }
    return length == 4 && name[3] >= '0' && name[3] <= '9' &&
           (sk_starts_with_nocase(name, "com") || sk_starts_with_nocase(name, "lpt"));
}

char *sk_game_file_name(const char *title)
{
    SkText name = {0};
    for (const char *at = title + strspn(title, ". "); *at; at++) {
        bool starts_character = (*at & 0xC0) != 0x80;
        if (starts_character && name.length >= LONGEST_FILE_NAME)
            break;
        if ((unsigned char)*at >= ' ' && !strchr("<>:\"/\\|?*", *at))
            sk_text_add_char(&name, *at);
    }
    while (name.length && strchr(". ", name.data[name.length - 1]))
        sk_text_truncate(&name, name.length - 1);
    if (!name.length || is_device_name(name.data)) {
        sk_text_truncate(&name, 0);
        sk_text_add(&name, "Game");
    }
    return sk_text_take(&name);
}

/* Beside this program; for the Linux build of a checkout, in the Windows build. */
static char *find_player(void)
{
    static const char *const ways[] = {"../" PLAYER, "../../../windows/bin/" PLAYER};
    char *program = sk_program_path();
    char *found = NULL;
    for (size_t i = 0; i < SK_COUNT(ways) && !found; i++) {
        char *path = sk_path_join(program, ways[i]);
        found = sk_file_info(path, NULL) ? sk_strdup(path) : NULL;
        free(path);
    }
    free(program);
    return found;
}

/* The player's folder, then those of the PATH that are not Windows's own. */
static SkPathList list_library_folders(const char *player)
{
    SkPathList folders = {0};
    SK_PUSH(&folders, sk_path_folder(player));
    char *windows = sk_environment("SystemRoot");
    char *search = windows ? sk_environment("PATH") : NULL;
    for (const char *at = search; at && *at; at += strspn(at, ";")) {
        char *folder = sk_strndup(at, strcspn(at, ";"));
        at += strlen(folder);
        if (sk_path_is_absolute(folder) && !sk_starts_with_nocase(folder, windows))
            SK_PUSH(&folders, sk_strdup(folder));
        free(folder);
    }
    free(search);
    free(windows);
    return folders;
}

static bool is_bundled(const SkBundle *bundle, const char *name)
{
    for (size_t i = 0; i < bundle->count; i++) {
        if (sk_equal_nocase(bundle->items[i].path, name))
            return true;
    }
    return false;
}

/* Some programs put stand-ins for Windows's own "api-ms-" libraries on the PATH. */
static void add_library(const SkPathList *folders, const char *name, SkBundle *bundle,
                        SkPathList *needed)
{
    if (name != sk_path_name(name) || sk_starts_with_nocase(name, "api-ms-"))
        return;
    for (size_t i = 0; i < folders->count && !is_bundled(bundle, name); i++) {
        char *path = sk_path_join(folders->items[i], name);
        SkText bytes = {0};
        if (sk_file_read(path, SK_BUNDLE_MAX_FILE_BYTES, &bytes, NULL) &&
            sk_executable_list_imports(&bytes, needed))
            sk_bundle_add(bundle, sk_strdup(name), &bytes);
        sk_text_release(&bytes);
        free(path);
    }
}

static bool add_libraries(const char *player, const SkText *program, SkBundle *bundle, SkError *err)
{
    SkPathList needed = {0};
    if (!sk_executable_list_imports(program, &needed))
        return sk_fail(err, "'%s' is no 64-bit Windows program", player);
    /* The player loads it by name. A game with no sound files still needs it for voice chat. */
    SK_PUSH(&needed, sk_strdup(SK_OPENAL_DLL));
    SkPathList folders = list_library_folders(player);
    for (size_t i = 0; i < needed.count; i++)
        add_library(&folders, needed.items[i], bundle, &needed);
    sk_path_list_release(&folders);
    sk_path_list_release(&needed);
    return true;
}

static bool add_notices(const char *player, SkBundle *bundle, SkError *err)
{
    char *path = sk_path_join(player, "../" NOTICES);
    SkText bytes = {0};
    bool ok = sk_file_read(path, SK_BUNDLE_MAX_FILE_BYTES, &bytes, err);
    sk_bundle_add(bundle, sk_strdup(NOTICES), &bytes);
    free(path);
    return ok;
}

static bool set_icon(const SkProject *project, SkText *program, SkError *err)
{
    if (!project->icon || !*project->icon)
        return true;
    SkMounts *mounts = sk_mounts_create(project->root);
    char *path = sk_mounts_find(mounts, NULL, project->icon, NULL);
    SkImage *image = path ? sk_image_load(path, err) : NULL;
    bool ok = image && sk_executable_set_icon(program, image);
    if (!path)
        sk_fail(err, "cannot find '%s', the project's icon", project->icon);
    else if (!image)
        sk_fail(err, "cannot use '%s' as the icon: %s", project->icon, err->message);
    else if (!ok)
        sk_fail(err, "the player has no icon to replace");
    sk_image_destroy(image);
    free(path);
    sk_mounts_destroy(mounts);
    return ok;
}

bool sk_pack_program(const SkProject *project, const char *player, SkBundle *bundle, SkError *err)
{
    char *path = player ? sk_path_absolute(player) : find_player();
    if (!path)
        return sk_fail(err, "cannot find " PLAYER " beside this program");
    SkText program = {0};
    bool ok = sk_file_read(path, SK_BUNDLE_MAX_FILE_BYTES, &program, err) &&
              add_libraries(path, &program, bundle, err) && add_notices(path, bundle, err) &&
              set_icon(project, &program, err);
    char *name = sk_game_file_name(project->title);
    sk_bundle_add(bundle, sk_format("%s.exe", name), &program);
    free(name);
    free(path);
    return ok;
}
