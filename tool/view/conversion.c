#include "tool/view/conversion.h"

#include <string.h>
#include <sys/stat.h>

#include "profile/base/output.h"
#include "tool/base/command.h"

error_t parse_conversion(int key, char *argument, struct argp_state *state)
{
    struct conversion *conversion = state->input;
    if (key == 'o')
        conversion->output = argument;
    else if (key == ARGP_KEY_SUCCESS && (!conversion->write || !conversion->output))
        argp_error(state, "%s", conversion->incomplete);
    else
        return parse_operands(key, argument, state, &conversion->path, 1);
    return 0;
}

static bool same_file(const char *left, const char *right)
{
    struct stat a;
    struct stat b;
    return stat(left, &a) == 0 && stat(right, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

int convert(const struct conversion *conversion)
{
    if (same_file(conversion->path, conversion->output))
        fail("%s: the output would replace the profile", conversion->output);
    struct view view;
    view_open(&view, conversion->path);
    struct output output = {.stream = stdout};
    struct failure failure;
    const bool to_file = strcmp(conversion->output, "-") != 0;
    if (to_file && !output_open(&output, conversion->output, &failure))
        fail("%s", failure.message);
    conversion->write(output.stream, &view, conversion->metric);
    if (to_file && !output_commit(&output, &failure))
        fail("%s", failure.message);
    view_close(&view);
    return STATUS_DONE;
}
