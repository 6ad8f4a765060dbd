/* What a shim does during a session: it runs its program with callsite's options added. */
#ifndef CALLSITE_TOOL_SHIMS_SHIM_H
#define CALLSITE_TOOL_SHIMS_SHIM_H

#include <stdbool.h>

bool invoked_as_shim(int argc, char **argv);

/* argv[1] is the real program. Returns the exit status. */
int shim_main(char **argv);

#endif
