#include "tool/toolchain/installation.h"

#include <dlfcn.h>
#include <gnu/libc-version.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"

/* The path that leads from the executable's folder as `configured` does from BINDIR. Falls back
 * to `configured` when the executable was copied on its own. */
static char *relocate(const char *executable, const char *configured)
{
    const char *bindir = BINDIR "/";
    size_t shared = 0;
    for (size_t i = 0; bindir[i] && bindir[i] == configured[i]; i++)
        if (bindir[i] == '/')
            shared = i + 1;

    AUTO_FREE char *folder = copy_text(executable);
    for (const char *rest = bindir + shared;; rest += strcspn(rest, "/")) {
        char *slash = strrchr(folder, '/');
        if (slash)
            *slash = '\0';
        rest += strspn(rest, "/");
        if (!*rest)
            break;
    }
    AUTO_FREE char *moved = format_text("%s/%s", folder, configured + shared);
    char *found = realpath(moved, NULL);
    return found ? found : copy_text(configured);
}

/* A folder that only ld.so.conf names, such as /usr/local/lib, does not count: what is installed
 * there stays unknown to the loader until someone runs ldconfig. */
static bool loader_searches(const char *folder)
{
    if (strcmp(folder, "/usr/lib") == 0)
        return true;
    Dl_info libc;
    AUTO_FREE char *path =
        dladdr(gnu_get_libc_version(), &libc) ? realpath(libc.dli_fname, NULL) : NULL;
    if (!path)
        return false;
    *strrchr(path, '/') = '\0';
    return strcmp(path, folder) == 0;
}

const struct installation *installation(void)
{
    static struct installation found;
    if (found.executable)
        return &found;
    found.executable = realpath("/proc/self/exe", NULL);
    if (!found.executable)
        found.executable = BINDIR "/callsite";
    found.libdir = relocate(found.executable, LIBDIR);
    found.pkglibdir = format_text("%s/" PACKAGE, found.libdir);
    found.linkdir = format_text("%s/link", found.pkglibdir);
    found.includedir = relocate(found.executable, INCLUDEDIR);
    found.needs_rpath = !loader_searches(found.libdir);
    return &found;
}

char *installation_plugin(unsigned major)
{
    return format_text("%s/gcc-%u/callsite.so", installation()->pkglibdir, major);
}
