/* Records each site in the object file, for `callsite inspect`, and counts them for
 * `callsite build`. */
#ifndef CALLSITE_PLUGIN_SITE_NOTES_H
#define CALLSITE_PLUGIN_SITE_NOTES_H

#include "plugin/compiler/gcc_compat.h"

#include "profile/binary/site_notes_format.h"

/* `call` is in the current function. */
void note_site(gcall *call, site_role role, unsigned long hint);

void register_site_notes();

#endif
