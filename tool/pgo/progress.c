#include "tool/pgo/progress.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/base/printable.h"
#include "tool/process/children.h"
#include "tool/shims/summary.h"

enum { LOG_TAIL_BYTES = 1500 };

/* The path is absolute, because the commands may change directory. */
static char *make_folder(void)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    AUTO_FREE char *name = format_text("%s/callsite-pgo.XXXXXX", parent);
    char *folder = mkdtemp(name) ? realpath(name, NULL) : NULL;
    if (!folder)
        fail("cannot make a folder in %s: %s", parent, strerror(errno));
    return folder;
}

struct progress progress_start(unsigned stage_count, bool moves_counts)
{
    children_prepare();
    return (struct progress){
        .folder = make_folder(), .stage_count = stage_count, .moves_counts = moves_counts};
}

/* Nothing failed, so no log is kept. */
static _Noreturn void stop(const struct progress *progress)
{
    children_end();
    remove_folder(progress->folder);
    report_error("stopped in the %s; clean the build before you use it", progress->stage);
    die_by(stop_requested());
}

void progress_end(struct progress *progress, bool done)
{
    if (stop_requested())
        stop(progress);
    if (done)
        remove_folder(progress->folder);
    free(progress->folder);
    free(progress->log);
    free(progress->raw_folder);
}

void begin_stage(struct progress *progress, const char *stage)
{
    progress->stage = stage;
    fprintf(stderr, "[%u/%d] %s\n", ++progress->stage_number, progress->stage_count, stage);
    free(progress->raw_folder);
    free(progress->log);
    progress->raw_folder = format_text("%s/%u-%s", progress->folder, progress->stage_number, stage);
    for (char *space = strrchr(progress->raw_folder, '/'); (space = strchr(space, ' '));)
        *space = '-';
    progress->log = format_text("%s.log", progress->raw_folder);
    mkdir(progress->raw_folder, 0777);
    setenv("CALLSITE_PROFILE_DIR", progress->raw_folder, 1);
    /* They are then out of reach of `callsite build --generate`. */
    if (progress->moves_counts) {
        setenv("GCOV_PREFIX", progress->raw_folder, 1);
        unsetenv("GCOV_PREFIX_STRIP");
    }
}

/* That nothing was rewritten is usual for a run, so it is never shown. */
static void print_log_tail(const char *path)
{
    FILE *log = fopen(path, "re");
    if (!log)
        return;
    bool partial = fseek(log, -LOG_TAIL_BYTES, SEEK_END) == 0;
    char line[LOG_TAIL_BYTES + 1];
    for (; fgets(line, sizeof line, log); partial = false) {
        if (partial || strstr(line, NOTHING_REWRITTEN))
            continue;
        line[strcspn(line, "\n")] = '\0';
        fputs("  | ", stderr);
        print_text(stderr, line);
        fputc('\n', stderr);
    }
    fclose(log);
}

bool fail_stage(const struct progress *progress, const char *cause)
{
    if (stop_requested())
        return false;
    print_log_tail(progress->log);
    report_error("the %s failed: %s", progress->stage, cause);
    report_error("its log is kept in %s", progress->log);
    return false;
}

void remark_on_stage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0)
        out_of_memory();
    va_end(arguments);
    fputs("      ", stderr);
    print_text(stderr, text);
    fputc('\n', stderr);
}

void show_warnings(const struct progress *progress)
{
    AUTO_RELEASE struct string_list lines = {0};
    read_records(progress->log, '\n', &lines);
    size_t mismatches = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        mismatches += strstr(line, "[-Wcoverage-mismatch]") != NULL;
        if ((starts_with(line, "callsite build: warning: ") && !strstr(line, NOTHING_REWRITTEN)) ||
            (starts_with(line, "lto1: ") && strstr(line, " callsite: ")))
            remark_on_stage("%s", line);
    }
    if (mismatches > 0)
        remark_on_stage("warning: GCC found %zu mismatch%s between its counts and the code, "
                        "which must not change between builds",
                        mismatches, mismatches == 1 ? "" : "es");
}
