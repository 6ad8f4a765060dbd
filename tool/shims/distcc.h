/* distcc cannot take the plugin to other hosts. Its server refuses -fplugin, and a distcc in front
 * of a shim sends the line without it, so the objects would come back plain. */
#ifndef CALLSITE_TOOL_SHIMS_DISTCC_H
#define CALLSITE_TOOL_SHIMS_DISTCC_H

/* Has each distcc that this process starts compile here. */
void distcc_keep_local(void);

/* In a shim: what the user should hear about distcc's part in this call, or NULL if it has none. */
const char *distcc_notice(const char *compiler);

#endif
