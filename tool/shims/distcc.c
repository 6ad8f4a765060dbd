#include "tool/shims/distcc.h"

#include <fnmatch.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sysinfo.h>

#include "profile/base/memory.h"

#define HOSTS "DISTCC_HOSTS"

void distcc_keep_local(void)
{
    AUTO_FREE char *hosts = format_text("localhost/%d", get_nprocs());
    setenv(HOSTS, hosts, 1);
}

static bool takes_part(const char *compiler)
{
    /* distcc sets this for the compilers that it starts. */
    if (getenv("_DISTCC_SAFEGUARD"))
        return true;
    AUTO_FREE char *real = realpath(compiler, NULL);
    return real && strcmp(basename(real), "distcc") == 0;
}

const char *distcc_notice(const char *compiler)
{
    if (!takes_part(compiler))
        return NULL;
    const char *hosts = getenv(HOSTS);
    if (hosts && fnmatch("localhost?(/+([0-9]))", hosts, FNM_EXTMATCH) == 0)
        return "distcc compiled on this machine only, since its servers do not load the plugin";
    return "the build sets " HOSTS " itself, and what distcc compiles on other hosts is not "
           "rewritten; set it to localhost";
}
