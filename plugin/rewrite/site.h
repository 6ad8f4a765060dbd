/* Makes a call to an allocator, or a hook_call that fits, into a site. */
#ifndef CALLSITE_PLUGIN_REWRITE_SITE_H
#define CALLSITE_PLUGIN_REWRITE_SITE_H

#include "plugin/compiler/gcc_compat.h"

/* Puts the inline path, if it is wanted, and a call to the runtime ahead of the original call.
 * `wrapper_words` are those of plain_wrappers.h. */
void rewrite_site(gcall *call, unsigned long hint, bool inline_path,
                  const std::vector<tree> &wrapper_words);

#endif
