#include "tool/shims/shlibdeps.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/shims/session.h"
#include "tool/toolchain/installation.h"

static bool runtime_is_packaged(void)
{
    AUTO_FREE char *libdir = shell_quote(installation()->libdir);
    AUTO_FREE char *query =
        format_text("dpkg-query -S %s/libcallsite.so.1 >/dev/null 2>&1", libdir);
    return system(query) == 0;
}

/* dpkg-shlibdeps reads only one file of local entries, so the package's own go into ours. */
static bool write_entries(const char *path, const char *own_entries)
{
    FILE *stream = fopen(path, "we");
    if (!stream)
        return false;
    bool copied = append_file(stream, own_entries) || errno == ENOENT;
    fputs("\nlibcallsite 1\n", stream);
    return fclose(stream) == 0 && copied;
}

void adapt_shlibdeps(struct string_list *command, const char *session, char *const *arguments)
{
    strings_add_all(command, arguments);
    if (runtime_is_packaged())
        return;
    const char *own_entries = "debian/shlibs.local";
    for (; *arguments; arguments++)
        if (starts_with(*arguments, "-L"))
            own_entries = *arguments + 2;

    AUTO_FREE char *path = format_text("%s/shlibs-%ld", session, (long)getpid());
    if (write_entries(path, own_entries))
        strings_add(command, "-L%s", path);
    else
        report_warning("cannot copy %s to %s: %s", own_entries, path, strerror(errno));
}
