/* Runs this build's skene. */
#pragma once

#include "core/json.h"
#include "tests/support/test.h"

typedef struct Outcome {
    int status;
    const char *output, *errors;
} Outcome;

/* The words end with NULL. It runs in the test's folder. */
Outcome skene_run_words(const char *const *words);
#define SKENE(...) skene_run_words((const char *const[]){__VA_ARGS__, NULL})
/* Fails the test unless the status is 0. Gives standard output. */
const char *output_of(Outcome outcome);

/* Parses standard output. The caller calls cJSON_Delete. */
cJSON *json_of(Outcome outcome);
/* Follows keys and indices, as in "nodes/0/params/lifetime". Fails the test if it is not there. */
const cJSON *json_at(const cJSON *json, const char *path);
float number_at(const cJSON *json, const char *path);
