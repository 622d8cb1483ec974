/* The files under shaders/, which the build compiles into the program. */
#pragma once

/* The text of shaders/NAME, as in "post/blur.frag", or NULL if there is no such file. */
const char *sk_embedded_shader(const char *name);
