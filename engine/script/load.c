#include "script/load.h"

#include "core/file.h"
#include "core/unicode.h"
#include "scene/prefab.h"
#include "script/export.h"
#include "script/line_reader.h"
#include "script/prefab_library.h"
#include "script/prefabs.h"
#include "script/session.h"

/* 0 for a script without the format line. */
static long format_of(const char *text)
{
    if (!sk_starts_with(text, SK_FORMAT_LINE_START))
        return 0;
    return strtol(text + strlen(SK_FORMAT_LINE_START), NULL, 10);
}

bool sk_script_is_exported(const char *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    return format_of(text + (sk_starts_with(text, byte_order_mark) ? 3 : 0)) > 0;
}

/* The line of git's first conflict marker, or 0. */
static int conflict_line(const char *text)
{
    for (int line = 1; *text; line++) {
        if (sk_starts_with(text, "<<<<<<< "))
            return line;
        text += strcspn(text, "\n");
        text += *text != '\0';
    }
    return 0;
}

static bool run_in_lua(SkScene *scene, SkText *script, const SkScriptHost *host, SkReport *report)
{
    if (script->length && script->data[0] == '#') /* As `lua` itself passes over "#!". */
        memset(script->data, ' ', strcspn(script->data, "\r\n"));
    SkChunk chunk = {sk_text_string(script), script->length, sk_scene_file(scene), false};
    SkReport problems = {0};
    SkSession *session = sk_session_create(scene, NULL, host);
    bool ok = sk_session_run(session, &chunk, &problems);
    sk_session_destroy(session);

    int conflict = ok ? 0 : conflict_line(chunk.text);
    if (conflict)
        sk_report_add(report, SK_ERROR, (SkWhere){.file = chunk.file, .line = conflict},
                      "the file has a merge conflict that is not resolved");
    else
        sk_report_append(report, &problems);
    sk_report_release(&problems);
    return ok;
}

static SkScene *fresh_scene(const char *path, const SkScriptHost *host, SkPrefabLibrary *library)
{
    SkScene *scene = sk_scene_create();
    sk_scene_set_file(scene, path);
    if (library)
        sk_prefabs_share(scene, library);
    else
        sk_prefabs_attach(scene, host);
    return scene;
}

static bool check_prefabs(const SkScene *scene, bool is_outermost, SkReport *report)
{
    SkReport problems = {0};
    sk_scene_check_prefabs(scene, &problems);
    if (is_outermost)
        sk_prefabs_report(scene, &problems);
    bool ok = sk_report_count(&problems, SK_ERROR) == 0;
    sk_report_append(report, &problems);
    sk_report_release(&problems);
    return ok;
}

SkScene *sk_load_bytes(SkText *bytes, const char *path, const SkScriptHost *host,
                       SkPrefabLibrary *library, SkReport *report)
{
    sk_text_decode(bytes);
    long format = format_of(sk_text_string(bytes));
    if (format > SK_SCENE_FORMAT) {
        sk_report_add(report, SK_ERROR, (SkWhere){.file = path, .line = 1},
                      "the scene has format version %ld, from a newer Skene; this one reads up to "
                      "format %d",
                      format, SK_SCENE_FORMAT);
        return NULL;
    }
    SkScene *scene = fresh_scene(path, host, library);
    SkReadResult result = sk_read_lines(scene, bytes, report);
    bool ok = result == SK_READ_DONE;
    if (result == SK_READ_NEEDS_LUA) {
        sk_scene_destroy(scene);
        scene = fresh_scene(path, host, library);
        ok = run_in_lua(scene, bytes, host, report);
    }
    if (ok && check_prefabs(scene, !library, report))
        return scene;
    sk_scene_destroy(scene);
    return NULL;
}

static SkScene *load_outermost(SkText *bytes, const char *path, const SkScriptHost *host,
                               SkReport *report)
{
    static const SkScriptHost no_host = {0};
    return sk_load_bytes(bytes, path, host ? host : &no_host, NULL, report);
}

SkScene *sk_script_load(const char *path, const SkScriptHost *host, SkReport *report,
                        bool *is_exported)
{
    SkText bytes = {0};
    SkError err;
    SkScene *scene = NULL;
    if (sk_file_read(path, SK_MAX_SCRIPT_BYTES, &bytes, &err))
        scene = load_outermost(&bytes, path, host, report);
    else
        sk_report_add(report, SK_ERROR, (SkWhere){.file = path}, "%s", err.message);
    if (is_exported)
        *is_exported = sk_script_is_exported(sk_text_string(&bytes));
    sk_text_release(&bytes);
    return scene;
}

SkScene *sk_script_load_text(const char *text, size_t length, const char *path,
                             const SkScriptHost *host, SkReport *report)
{
    SkText bytes = {0};
    sk_text_add_bytes(&bytes, text, length);
    SkScene *scene = load_outermost(&bytes, path, host, report);
    sk_text_release(&bytes);
    return scene;
}
