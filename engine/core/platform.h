/* What the process can ask of the operating system, besides files and threads. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Seconds on a clock that never goes back, from an arbitrary start. */
double sk_clock_seconds(void);
void sk_sleep(double seconds);
/* The cores that this process may use; at least 1. */
int sk_processor_count(void);
uint32_t sk_process_id(void);
/* Unpredictable bits, for names that must differ between machines. */
uint64_t sk_entropy(void);
/* For secrets: up to 256 bytes from the system's generator, or false. */
bool sk_random_bytes(void *bytes, size_t length);

/* Each of these is a new UTF-8 string, which the caller frees. */
/* NULL if the variable is unset. */
char *sk_environment(const char *name);
/* The running program. */
char *sk_program_path(void);
/* Where this user's Skene settings live: SKENE_HOME if that is set. It may not exist yet. */
char *sk_settings_folder(void);
