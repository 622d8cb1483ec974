/* One scene under test, with a history and a console. Strings last until the test ends. */
#pragma once

#include "script/console.h"
#include "tests/support/test.h"

typedef struct Fixture {
    SkScene *scene; /* NULL if it did not load. */
    SkHistory *history;
    SkConsole *console;
    const char *problems; /* Of the load, then of the last entry: a line each. */
    SkText printed;
} Fixture;

/* Writes NAME into the test's folder and loads it. */
Fixture *fixture_load_as(const char *name, const char *script);
Fixture *fixture_load(const char *script);
Fixture *fixture_open(const char *path);
/* With a time limit short enough to wait for. */
Fixture *fixture_load_briefly(const char *script);
void fixture_close(Fixture *fixture);

bool fixture_try(Fixture *fixture, const char *entry);
/* Fails the test if the entry fails. Gives what it printed, without the last line end. */
const char *fixture_run(Fixture *fixture, const char *entry);
const char *fixture_export(const Fixture *fixture);
const char *export_of(const SkScene *scene);
/* The problems of a script that must not load. */
const char *load_error(const char *script);
