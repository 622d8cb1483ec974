#include "editor/app/shell.h"

#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "core/wide_win32.h"

#include <windows.h>

#include <shlobj.h>

/* It lies beside an installed program or its folder, and three folders above a built one. */
char *ed_shell_find_folder(const char *name)
{
    static const char *const ways[] = {"..", "../..", "../../../.."};
    char *program = sk_program_path();
    char *found = NULL;
    for (size_t i = 0; !found && i < SK_COUNT(ways); i++) {
        char *way = sk_path_join(ways[i], name), *folder = sk_path_join(program, way);
        found = sk_file_info(folder, NULL) ? sk_strdup(folder) : NULL;
        free(folder);
        free(way);
    }
    free(program);
    return found;
}

/* Whoever sets SKENE_HOME wants all of Skene's files in that one place. */
char *ed_shell_projects_folder(void)
{
    char *home = sk_environment("SKENE_HOME");
    wchar_t documents[MAX_PATH];
    bool has_documents = !home && SUCCEEDED(SHGetFolderPathW(NULL, CSIDL_PERSONAL, NULL,
                                                             SHGFP_TYPE_CURRENT, documents));
    char *above = has_documents ? sk_from_wide(documents) : sk_settings_folder();
    char *folder = sk_path_join(above, has_documents ? "Skene" : "projects");
    free(above);
    free(home);
    return folder;
}
