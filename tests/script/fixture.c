#include "tests/script/fixture.h"

#include "script/export.h"
#include "script/load.h"
#include "tests/support/texts.h"

static void collect(void *user, const char *line)
{
    Fixture *fixture = user;
    sk_text_printf(&fixture->printed, "%s%s", fixture->printed.length ? "\n" : "", line);
}

static Fixture *open_within(const char *path, double seconds)
{
    Fixture *fixture = SK_NEW(Fixture, 1);
    SkScriptHost host = {.print = collect, .user = fixture, .seconds = seconds};
    SkReport report = {0};
    fixture->scene = sk_script_load(path, &host, &report, NULL);
    fixture->problems = test_describe(&report);
    if (fixture->scene) {
        fixture->history = sk_history_create(fixture->scene);
        fixture->console = sk_console_create(fixture->history, &host);
    }
    return fixture;
}

/* The sanitizers are slow, and so is a busy machine. */
Fixture *fixture_open(const char *path)
{
    return open_within(path, 600);
}

Fixture *fixture_load_as(const char *name, const char *script)
{
    return fixture_open(test_write(name, script));
}

Fixture *fixture_load(const char *script)
{
    Fixture *fixture = fixture_load_as("scene.lua", script);
    ck_assert_msg(fixture->scene, "%.900s", fixture->problems);
    return fixture;
}

Fixture *fixture_load_briefly(const char *script)
{
    return open_within(test_write("scene.lua", script), 0.2);
}

void fixture_close(Fixture *fixture)
{
    sk_console_destroy(fixture->console);
    sk_history_destroy(fixture->history);
    sk_scene_destroy(fixture->scene);
    sk_text_release(&fixture->printed);
    free(fixture);
}

bool fixture_try(Fixture *fixture, const char *entry)
{
    SkReport report = {0};
    sk_text_truncate(&fixture->printed, 0);
    bool ok = sk_console_run(fixture->console, entry, "console", &report);
    fixture->problems = test_describe(&report);
    return ok;
}

const char *fixture_run(Fixture *fixture, const char *entry)
{
    bool ok = fixture_try(fixture, entry);
    ck_assert_msg(ok, "%.400s: %.400s", entry, fixture->problems);
    return test_keep(&fixture->printed);
}

const char *export_of(const SkScene *scene)
{
    SkText script = {0};
    sk_script_export(scene, &script);
    return test_keep(&script);
}

const char *fixture_export(const Fixture *fixture)
{
    return export_of(fixture->scene);
}

const char *load_error(const char *script)
{
    Fixture *fixture = fixture_load_as("scene.lua", script);
    ck_assert_msg(!fixture->scene, "it loaded: %.400s", script);
    const char *problems = fixture->problems;
    fixture_close(fixture);
    return problems;
}
