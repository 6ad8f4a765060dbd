#include "tool/shims/summary.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/base/quantity.h"
#include "tool/shims/driver_line.h"
#include "tool/shims/session.h"

struct tally {
    unsigned long units, sites, cold, cached;
};

static struct string_list read_lines(const char *session, const char *name)
{
    AUTO_FREE char *path = format_text("%s/%s", session, name);
    struct string_list lines = {0};
    read_records(path, '\n', &lines);
    return lines;
}

static void count_units(const char *session, struct tally *tally)
{
    AUTO_RELEASE struct string_list lines = read_lines(session, SESSION_TALLY);
    for (; tally->units < lines.count; tally->units++) {
        char *rest;
        tally->sites += strtoul(lines.items[tally->units], &rest, 10);
        tally->cold += strtoul(rest, NULL, 10);
    }
}

/* The log has a line "# SOURCE" for each call of ccache, and then one for each counter. */
static void count_cache_hits(const char *session, struct tally *tally)
{
    AUTO_RELEASE struct string_list lines = read_lines(session, SESSION_CCACHE_LOG);
    bool probe = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (starts_with(line, "# "))
            probe = is_probe_file(line + 2);
        else if (!strcmp(line, "direct_cache_hit") || !strcmp(line, "preprocessed_cache_hit"))
            tally->cached += !probe;
    }
}

static bool warn_of_refusals(const char *session)
{
    AUTO_RELEASE struct string_list names = list_folder(session, SESSION_REFUSED "*");
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *cause = session_read_link(session, names.items[i]);
        if (cause)
            report_warning("ran a compiler unchanged: %s", cause);
    }
    return names.count > 0;
}

static const char *why_none(const char *session, const struct tally *tally, bool refused)
{
    if (tally->units > 0)
        return "the code that was compiled calls no allocator, or was compiled with -flto and not "
               "linked";
    if (refused)
        return "no compiler could load the plugin";
    AUTO_FREE char *prober = session_read_link(session, SESSION_PROBED);
    if (prober)
        return "the command only configured; run the build itself under `callsite build' too";
    return "no compiler ran through the shims; clean the build, configure it under `callsite "
           "build' too, and let it find its compiler by PATH or $CC";
}

void summary_print(const char *session)
{
    bool refused = warn_of_refusals(session);
    struct tally tally = {0};
    count_units(session, &tally);
    count_cache_hits(session, &tally);
    if (tally.sites == 0 && (tally.cached == 0 || (refused && tally.units == 0))) {
        report_warning("rewrote 0 sites: %s", why_none(session, &tally, refused));
        return;
    }
    fprintf(stderr, "%s: rewrote %lu site%s in %lu unit%s, %lu cold", program_invocation_name,
            tally.sites, plural(tally.sites), tally.units, plural(tally.units), tally.cold);
    if (tally.cached > 0)
        fprintf(stderr, ", and took %lu more unit%s from ccache", tally.cached,
                plural(tally.cached));
    fputc('\n', stderr);
}

void summary_pass_on(const char *session, const char *outer)
{
    static const char *const names[] = {SESSION_TALLY, SESSION_CCACHE_LOG};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        AUTO_FREE char *target = format_text("%s/%s", outer, names[i]);
        FILE *stream = fopen(target, "ae");
        if (!stream)
            continue;
        /* Other compilers may be appending, so lines must arrive whole. */
        setlinebuf(stream);
        AUTO_FREE char *path = format_text("%s/%s", session, names[i]);
        append_file(stream, path);
        fclose(stream);
    }
}
