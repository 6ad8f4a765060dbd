/* `callsite release`: makes a running process give up RAM. */
#include <stdio.h>

#include "tool/base/command.h"
#include "tool/base/quantity.h"
#include "tool/live/balance.h"

/* Less cold memory than this in RAM is not worth a word. */
enum { NOTEWORTHY_BYTES = 4 << 20 };

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    return parse_process(key, argument, state, 0, state->input);
}

static const struct argp argp = {
    .parser = parse_option,
    .args_doc = "PID",
    .doc = "Make a running process return its free memory, and move its cold memory out of RAM.\v"
           "The process needs CALLSITE_OPTIONS=background. Cold memory can leave only with "
           "cold_dir=DIR as well, or with swap.",
};

static const char *why_it_stays(enum cold_dir_state state)
{
    if (state == COLD_DIR_UNSET)
        return "add cold_dir=DIR to its CALLSITE_OPTIONS";
    if (state == COLD_DIR_FAILS)
        return "its cold_dir cannot be used, and it has said why on its standard error";
    return "it is in use, or was written after a fork or before a change of user";
}

static int release_main(int argc, char **argv)
{
    pid_t process = 0;
    parse_arguments(&argp, 0, argc, argv, &process);
    const struct contact contact = contact_process(process);
    const struct balance before = take_balance(&contact);
    ask(&contact, REQUEST_RELEASE);
    const struct balance after = take_balance(&contact);

    printf("Resident memory went from %s to %s.\n", format_bytes(before.resident).text,
           format_bytes(after.resident).text);
    const uint64_t staying = after.heap.cold - after.paged_out;
    if (staying >= NOTEWORTHY_BYTES && staying > after.heap.cold / 4)
        printf("%s of cold memory is still in RAM: %s.\n", format_bytes(staying).text,
               why_it_stays(after.heap.cold_dir));
    return STATUS_DONE;
}

const struct command release_command = {"release", "Make a running process give up RAM",
                                        release_main};
