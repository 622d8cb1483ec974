/* Lines at the bottom left of the picture, and a field under them in which to type one. */
#pragma once

#include "game/world.h"

/* It shows for some seconds, and whenever the chat is open. */
void sk_chat_add_line(SkWorld *world, const char *text);
/* The field takes the keys until Enter or Esc. The prompt shows while it is empty. */
void sk_chat_open(SkWorld *world, const char *prompt);
/* What the user has entered, once, and otherwise NULL. Borrowed until the chat next opens. */
const char *sk_chat_take_line(SkWorld *world);
