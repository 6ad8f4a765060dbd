#include "tool/shims/counting.h"

#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/shims/session.h"
#include "tool/toolchain/gcc_counts.h"
#include "tool/toolchain/gcc_pgo.h"

/* GCC is told to keep quiet about missing counts, so a build that finds none must be noticed. */
static void look_for_counts(const char *session, const char *folder, const char *output)
{
    AUTO_FREE char *found = session_read_link(session, SESSION_COUNTS_FOUND);
    if (!found)
        session_write_link(session,
                           counts_exist_for(folder, output) ? SESSION_COUNTS_FOUND
                                                            : SESSION_COUNTS_MISSED,
                           folder);
}

void add_gcc_pgo(const char *session, const struct driver_line *line, struct string_list *flags,
                 struct string_list *libraries)
{
    AUTO_RELEASE struct string_list wanted = {0};
    session_read_strings(session, SESSION_GCC_FLAGS, &wanted);
    for (size_t i = 0; i < wanted.count; i++) {
        const char *flag = wanted.items[i];
        /* The driver leaves it out of a link that names the system's libraries itself, as those
         * of libtool and rustc do. And a line with flags of its own may link objects with ours. */
        if (starts_with(flag, GCC_GENERATE_FLAG) && line->links &&
            (line->names_libc || line->own_profiling))
            strings_add(libraries, "-lgcov");
        if (starts_with(flag, GCC_USE_FLAG) && !line->own_profiling)
            look_for_counts(session, flag + strlen(GCC_USE_FLAG), line->output);
    }
    /* GCC has one place for counts, so two sets of flags would spoil each other. */
    if (!line->own_profiling)
        strings_add_all(flags, wanted.items);
    else if (wanted.count > 0)
        session_write_link(session, SESSION_OWN_PROFILING, line->own_profiling);
}
