#include "tool/shims/summary.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/base/quantity.h"
#include "tool/shims/driver_line.h"
#include "tool/shims/session.h"

struct tally {
    unsigned long units, sites, cold, cached;
};

static FILE *open_entry(const char *session, const char *name, const char *mode)
{
    char *path = format_text("%s/%s", session, name);
    FILE *stream = fopen(path, mode);
    free(path);
    return stream;
}

static void count_units(const char *session, struct tally *tally)
{
    FILE *stream = open_entry(session, SESSION_TALLY, "re");
    if (!stream)
        return;
    for (char line[64]; fgets(line, sizeof line, stream); tally->units++) {
        char *rest;
        tally->sites += strtoul(line, &rest, 10);
        tally->cold += strtoul(rest, NULL, 10);
    }
    fclose(stream);
}

/* The log has a line "# SOURCE" for each call of ccache, and then one for each counter. */
static void count_cache_hits(const char *session, struct tally *tally)
{
    FILE *stream = open_entry(session, SESSION_CCACHE_LOG, "re");
    if (!stream)
        return;
    char *line = NULL;
    bool probe = false;
    for (size_t size = 0; getline(&line, &size, stream) > 0;) {
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(line, "# ", 2) == 0)
            probe = is_probe_file(line + 2);
        else if (!strcmp(line, "direct_cache_hit") || !strcmp(line, "preprocessed_cache_hit"))
            tally->cached += !probe;
    }
    free(line);
    fclose(stream);
}

static int names_refusal(const struct dirent *entry)
{
    return strncmp(entry->d_name, SESSION_REFUSED, strlen(SESSION_REFUSED)) == 0;
}

static bool warn_of_refusals(const char *session)
{
    struct dirent **entries = NULL;
    int count = scandir(session, &entries, names_refusal, alphasort);
    for (int i = 0; i < count; i++) {
        char *cause = session_read_link(session, entries[i]->d_name);
        if (cause)
            report_warning("ran a compiler unchanged: %s", cause);
        free(cause);
        free(entries[i]);
    }
    free(entries);
    return count > 0;
}

static const char *why_none(const char *session, const struct tally *tally, bool refused)
{
    if (tally->units > 0)
        return "the code that was compiled calls no allocator, or was compiled with -flto and not "
               "linked";
    if (refused)
        return "no compiler could load the plugin";
    char *prober = session_read_link(session, SESSION_PROBED);
    bool probed = prober != NULL;
    free(prober);
    if (probed)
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
        FILE *stream = open_entry(outer, names[i], "ae");
        if (!stream)
            continue;
        /* Other compilers may be appending, so lines must arrive whole. */
        setlinebuf(stream);
        char *path = format_text("%s/%s", session, names[i]);
        append_file(stream, path);
        free(path);
        fclose(stream);
    }
}
