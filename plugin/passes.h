/* Which passes run in which mode, and where among GCC's own. */
#ifndef CALLSITE_PLUGIN_PASSES_H
#define CALLSITE_PLUGIN_PASSES_H

void add_passes(const char *plugin_name);

#endif
