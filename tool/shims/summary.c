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

enum { MOST_NOTICES = 10 };

struct tally {
    unsigned long units, sites, cold, cached, programs;
    bool refused, go, distcc;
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

/* Returns how many different lines there are. */
static size_t warn_of(const char *session, const char *name, size_t most)
{
    AUTO_RELEASE struct string_list lines = read_lines(session, name);
    AUTO_RELEASE struct string_list distinct = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (!strings_contain(&distinct, lines.items[i]))
            strings_add(&distinct, "%s", lines.items[i]);
    for (size_t i = 0; i < distinct.count && i < most; i++)
        report_warning("%s", distinct.items[i]);
    if (distinct.count > most)
        report_warning("and %zu more like that", distinct.count - most);
    return distinct.count;
}

static bool warn_of_go(const char *session)
{
    AUTO_FREE char *compiler = session_read_link(session, SESSION_GO);
    if (compiler)
        report_warning("what Go built has neither the plugin nor the runtime, since Go's cache "
                       "would pass them on to plain builds; preload the runtime instead");
    return compiler != NULL;
}

static void warn_of_gcc_pgo(const char *session)
{
    AUTO_FREE char *option = session_read_link(session, SESSION_OWN_PROFILING);
    if (option)
        report_warning("--gcc-pgo added nothing where the build passes %s itself", option);
    AUTO_FREE char *found = session_read_link(session, SESSION_COUNTS_FOUND);
    AUTO_FREE char *folder = session_read_link(session, SESSION_COUNTS_MISSED);
    if (folder && !found)
        report_warning("%s has none of GCC's counts for what was compiled; they serve only the "
                       "folder in which the training build ran",
                       folder);
}

static const char *why_none(const char *session, const struct tally *tally)
{
    if (tally->go)
        return "Go's compiler calls ran unchanged";
    if (tally->units > 0)
        return "the code that was compiled calls no allocator, or was compiled with -flto and not "
               "linked";
    if (tally->refused)
        return "no compiler could load the plugin";
    if (tally->programs > 0)
        return "no C or C++ was compiled, so what was linked gains only the runtime";
    AUTO_FREE char *prober = session_read_link(session, SESSION_PROBED);
    if (prober)
        return "the command only configured; run the build itself under `callsite build' too";
    AUTO_RELEASE struct string_list served = list_folder(session, SESSION_SERVED "*");
    if (served.count > 0 || tally->distcc)
        return "no C or C++ was compiled here";
    return "no compiler ran through the shims; clean the build, configure it under `callsite "
           "build' too, and let it find its compiler by PATH or $CC";
}

void summary_print(const char *session)
{
    struct tally tally = {.refused = warn_of_refusals(session)};
    tally.go = warn_of_go(session);
    tally.distcc = warn_of(session, SESSION_DISTCC, MOST_NOTICES) > 0;
    warn_of_gcc_pgo(session);
    if (session_is_gcc_only(session))
        return;
    warn_of(session, SESSION_NO_RUNTIME, 1);
    if (warn_of(session, SESSION_LEFTOVERS, MOST_NOTICES) > 0)
        report_warning("files are left over from another stage; clean the build and run it again");
    AUTO_RELEASE struct string_list programs = read_lines(session, SESSION_WITH_RUNTIME);
    tally.programs = programs.count;
    count_units(session, &tally);
    count_cache_hits(session, &tally);
    AUTO_RELEASE struct string_list with_sites = read_lines(session, SESSION_WITH_SITES);
    if (tally.sites == 0 && tally.cached == 0 && with_sites.count > 0) {
        fprintf(stderr, "%s: linked %zu file%s whose sites an earlier build rewrote\n",
                program_invocation_name, with_sites.count, plural(with_sites.count));
        return;
    }
    if (tally.sites == 0 && (tally.cached == 0 || (tally.refused && tally.units == 0))) {
        report_warning(NOTHING_REWRITTEN "%s", why_none(session, &tally));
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
    static const char *const names[] = {SESSION_TALLY, SESSION_CCACHE_LOG, SESSION_WITH_RUNTIME,
                                        SESSION_WITH_SITES};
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
