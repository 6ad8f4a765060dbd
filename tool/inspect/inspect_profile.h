/* `callsite inspect --profile`: how much of a profile's cold data a binary hints. */
#ifndef CALLSITE_TOOL_INSPECT_INSPECT_PROFILE_H
#define CALLSITE_TOOL_INSPECT_INSPECT_PROFILE_H

#include <jansson.h>
#include <libelf.h>

/* Adds the findings to `document`, or prints them if that is NULL. A failure ends the command. */
void inspect_profile(Elf *elf, const char *binary, const char *profile, json_t *document);

#endif
