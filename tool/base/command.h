/* What every command shares: exit statuses, argument parsing and error reports.
 *
 * Standard output is checked once, at exit, so a command need not check each write to it.
 */
#ifndef CALLSITE_TOOL_BASE_COMMAND_H
#define CALLSITE_TOOL_BASE_COMMAND_H

#include <argp.h>
#include <stddef.h>

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

/* Each command defines one of these, and main.c lists them. `run` receives the command's own
 * arguments, with "callsite NAME" as argv[0], and returns the exit status. */
struct command {
    const char *name;
    const char *summary;
    int (*run)(int argc, char **argv);
};

/* argp_parse, which adds --help and --version. Wrong usage, which a parser reports with
 * argp_error, ends the process with STATUS_USAGE. */
void parse_arguments(const struct argp *argp, unsigned flags, int argc, char **argv, void *input);

/* The rest of a parser for a command that takes exactly `count` operands. */
error_t parse_operands(int key, const char *argument, const struct argp_state *state,
                       const char **operands, unsigned count);

/* The value of a numeric option. Anything but a number in the range is wrong usage. */
unsigned long parse_count(const struct argp_state *state, const char *option, const char *text,
                          unsigned long least, unsigned long most);
double parse_percentage(const struct argp_state *state, const char *option, const char *text);

/* Each prints one line on standard error, after the command's name, and is safe for any text.
 * report_error returns STATUS_FAILED, and fail ends the process with it. */
int report_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void report_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
