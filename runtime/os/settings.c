#include "runtime/os/settings.h"

#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "runtime/os/kernel.h"

#define LONGEST_SETTING PATH_MAX
#define LONGEST_QUOTE 200
#define LARGEST_NUMBER 1000000000UL

/* Reads the digits at `*text` and moves past them. strtoul would accept signs and spaces. */
static bool read_digits(const char **text, unsigned long *number)
{
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; ++*text) {
        *number = *number * 10 + (unsigned long)(**text - '0');
        if (*number > LARGEST_NUMBER)
            return false;
    }
    return *text != start;
}

static bool parse_count(const char *value, unsigned long *count)
{
    unsigned long number;
    if (!read_digits(&value, &number) || *value || number == 0)
        return false;
    *count = number;
    return true;
}

static bool parse_seconds(const char *value, unsigned long *milliseconds)
{
    unsigned long total;
    if (!read_digits(&value, &total))
        return false;
    total *= 1000;
    if (*value == '.') {
        value++;
        for (unsigned long scale = 100; *value >= '0' && *value <= '9'; scale /= 10)
            total += scale * (unsigned long)(*value++ - '0');
    }
    if (*value || total == 0)
        return false;
    *milliseconds = total;
    return true;
}

static bool is_either(const char *value, const char *one, const char *other)
{
    return strcmp(value, one) == 0 || strcmp(value, other) == 0;
}

static bool parse_switch(const char *value, bool *state)
{
    if (is_either(value, "", "1") || is_either(value, "on", "true"))
        *state = true;
    else if (strcmp(value, "0") == 0 || is_either(value, "off", "false"))
        *state = false;
    else
        return false;
    return true;
}

static bool parse_signal(const char *value, int *signal)
{
    unsigned long number = 0;
    if (!parse_count(value, &number)) {
        if (strncmp(value, "SIG", 3) == 0)
            value += 3;
        for (int candidate = 1; candidate < NSIG; candidate++) {
            const char *name = sigabbrev_np(candidate);
            if (name && strcmp(name, value) == 0)
                number = (unsigned long)candidate;
        }
    }
    if (number == 0 || number >= NSIG || number == SIGKILL || number == SIGSTOP)
        return false;
    *signal = (int)number;
    return true;
}

static bool parse_advice(const char *value, int *advice)
{
    if (strcmp(value, "cold") == 0)
        *advice = MADV_COLD;
    else if (strcmp(value, "pageout") == 0)
        *advice = MADV_PAGEOUT;
    else if (strcmp(value, "none") == 0)
        *advice = 0;
    else
        return false;
    return true;
}

/* The program may move to another folder before it has cold memory. */
static const char *parse_folder(const char *value, const char **folder)
{
    static char path[PATH_MAX];
    *folder = NULL;
    if (!*value)
        return "the value is a folder";
    size_t length = 0;
    if (*value != '/') {
        if (!(length = kernel_current_folder(path, sizeof path - 1)))
            return "the current folder is gone";
        path[length++] = '/';
    }
    if (!memccpy(path + length, value, '\0', sizeof path - length))
        return "too long";
    *folder = path;
    return NULL;
}

/* Returns NULL, or what is wrong with the setting. */
static const char *apply(struct settings *result, const char *key, const char *value)
{
    static const char not_a_switch[] = "the value is 0 or 1";
    if (strcmp(key, "off") == 0)
        return parse_switch(value, &result->off) ? NULL : not_a_switch;
    if (strcmp(key, "stats") == 0)
        return parse_switch(value, &result->stats) ? NULL : not_a_switch;
    if (strcmp(key, "huge_pages") == 0)
        return parse_switch(value, &result->huge_pages) ? NULL : not_a_switch;
    if (strcmp(key, "background") == 0)
        return parse_switch(value, &result->background) ? NULL : not_a_switch;
    if (is_either(key, "colouring", "coloring"))
        return parse_switch(value, &result->colouring) ? NULL : not_a_switch;
    if (strcmp(key, "cold_advice") == 0)
        return parse_advice(value, &result->cold_advice) ? NULL
                                                         : "the value is cold, pageout or none";
    if (strcmp(key, "cold_dir") == 0)
        return parse_folder(value, &result->cold_dir);
    if (strcmp(key, "interval") == 0)
        return parse_seconds(value, &result->snapshot_interval_ms)
                   ? NULL
                   : "the value is a number of seconds above 0";
    if (strcmp(key, "signal") == 0)
        return parse_signal(value, &result->snapshot_signal)
                   ? NULL
                   : "the value is a signal that can be caught, such as USR2";
    if (strcmp(key, "sample") == 0)
        return parse_count(value, &result->sample) ? NULL : "the value is a whole number above 0";
    return "unknown setting";
}

static void parse_setting(struct settings *result, const char *text, size_t length)
{
    for (; length && *text == ' '; length--)
        text++;
    while (length && text[length - 1] == ' ')
        length--;
    if (length == 0)
        return;
    const char *problem = "too long";
    if (length <= LONGEST_SETTING) {
        char key[LONGEST_SETTING + 2] = "";
        memcpy(key, text, length);
        char *end = strchrnul(key, '=');
        *end = '\0';
        problem = apply(result, key, end + 1);
    }
    if (problem)
        kernel_print("CALLSITE_OPTIONS: ignoring '%.*s': %s", (int)least(length, LONGEST_QUOTE),
                     text, problem);
}

struct settings current_settings = {.huge_pages = true};
_Atomic bool settings_postponed START_UP_DATA;

/* Not secure_getenv: the runtime's constructor runs before the C library has the environment. */
static const char *find_options(char *const *environment)
{
    static const char name[] = "CALLSITE_OPTIONS=";
    for (; environment && *environment; environment++) {
        if (**environment == *name && strncmp(*environment, name, sizeof name - 1) == 0)
            return getauxval(AT_SECURE) ? NULL : *environment + sizeof name - 1;
    }
    return NULL;
}

void settings_read(char *const *environment)
{
    for (const char *text = find_options(environment); text && *text;) {
        size_t length = strcspn(text, ",");
        parse_setting(&current_settings, text, length);
        text += length + (text[length] == ',');
    }
}

void settings_catch_up(void)
{
    if (atomic_exchange(&settings_postponed, false))
        settings_read(environ);
}
