/* Counts what the process holds, for the probe. */
#pragma once

#include <windows.h>

/* From then on probe.exe is told of an item "sealed". While C:\census exists, it is also told
 * of items such as "census/gdi", whose text is a count. Call it on the thread that will draw. */
BOOL census_start(HINSTANCE library);
