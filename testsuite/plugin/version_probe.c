/* A plugin that loads the real one and tells it that the compiler's version is CLAIMED_VERSION. */
#include <dlfcn.h>
#include <stdlib.h>

/* The start of GCC's plugin_gcc_version. */
struct version {
    const char *number;
    const char *date;
    const char *phase;
    const char *revision;
    const char *configure_line;
};

int plugin_is_GPL_compatible;

int plugin_init(void *plugin)
{
    struct version claimed = {getenv("CLAIMED_VERSION"), "19990101", "", "", "--another-build"};
    void *real = dlopen(getenv("PLUGIN"), RTLD_NOW);
    return ((int (*)(void *, struct version *))dlsym(real, "plugin_init"))(plugin, &claimed);
}
