/* Where callsite's other files are. They are found relative to the running executable, so an
 * installed tree can be moved or staged. */
#ifndef CALLSITE_TOOL_TOOLCHAIN_INSTALLATION_H
#define CALLSITE_TOOL_TOOLCHAIN_INSTALLATION_H

#include <stdbool.h>

/* --as-needed would drop a runtime that is only weakly referenced. This is one argument because
 * libtool and CMake reorder separate ones. Each of `options` ends with a comma. */
#define LINK_RUNTIME(options) "-Wl,--push-state," options "--no-as-needed,-lcallsite,--pop-state"

struct installation {
    const char *executable;
    const char *libdir;    /* Holds the runtime. */
    const char *pkglibdir; /* Holds gcc-MAJOR/callsite.so. */
    /* Holds <callsite.h>, the runtime for the loader and its stub for the linker, and no more. */
    const char *linkdir;
    const char *includedir;
    bool needs_rpath; /* The loader does not search libdir by itself. */
};

const struct installation *installation(void);

/* Where the plugin for a major version of GCC belongs. Release the path with free. */
char *installation_plugin(unsigned major);

#endif
