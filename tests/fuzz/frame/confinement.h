/* The world that a target runs in: see fuzz.h. */
#pragma once

/* Until confinement_leave, the folder, which is borrowed, stands for "/". */
void confinement_enter(const char *folder);
void confinement_leave(void);
