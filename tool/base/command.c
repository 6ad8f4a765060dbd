#include "tool/base/command.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/printable.h"

void parse_arguments(const struct argp *argp, unsigned flags, int argc, char **argv, void *input)
{
    error_t error = argp_parse(argp, argc, argv, flags, NULL, input);
    if (error)
        fail("%s", strerror(error));
}

error_t parse_operands(int key, const char *argument, const struct argp_state *state,
                       const char **operands, unsigned count)
{
    if (key == ARGP_KEY_END && state->arg_num < count)
        argp_usage(state);
    if (key != ARGP_KEY_ARG || state->arg_num >= count)
        return ARGP_ERR_UNKNOWN;
    operands[state->arg_num] = argument;
    return 0;
}

unsigned long parse_count(const struct argp_state *state, const char *option, const char *text,
                          unsigned long least, unsigned long most)
{
    char *end;
    errno = 0;
    unsigned long value = strtoul(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || value < least || value > most)
        argp_error(state, "%s takes a whole number from %lu to %lu, not '%s'", option, least, most,
                   text);
    return value;
}

double parse_percentage(const struct argp_state *state, const char *option, const char *text)
{
    char *end;
    double value = strtod(text, &end);
    if (end == text || (*end && strcmp(end, "%") != 0) || !(value >= 0 && value <= 100))
        argp_error(state, "%s takes a percentage from 0 to 100, not '%s'", option, text);
    return value;
}

static void report(const char *kind, const char *format, va_list arguments)
{
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    AUTO_FREE char *safe = printable(message);
    fflush(stdout);
    fprintf(stderr, "%s: %s%s\n", program_invocation_name, kind, safe);
}

int report_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("", format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("", format, arguments);
    va_end(arguments);
    exit(STATUS_FAILED);
}

void report_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("warning: ", format, arguments);
    va_end(arguments);
}
