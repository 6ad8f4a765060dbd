/* Records each site in the object file, for `callsite inspect`, and counts them for
 * `callsite build`. */
#ifndef CALLSITE_PLUGIN_NOTES_SITE_NOTES_H
#define CALLSITE_PLUGIN_NOTES_SITE_NOTES_H

#include "plugin/compiler/gcc_compat.h"

#include "profile/binary/site_notes_format.h"

/* The names of the hint's parts, such as "short-lived,constant-size". */
std::string describe_hint(unsigned long hint);

/* `call` is in the current function. */
void note_site(gcall *call, const char *callee, site_role role, unsigned long hint,
               bool is_hook = false);

/* `name` tells people what the load reads. */
void note_prefetch(const gimple *load, const std::string &name, int distance);

bool unit_has_sites();

void write_site_notes();

#endif
