/* `callsite inspect`: the sites that the plugin rewrote in a binary. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "profile/binary/call_table_format.h"
#include "profile/binary/elf_file.h"
#include "profile/binary/site_notes.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/inspect/inspect_profile.h"
#include "tool/inspect/site_table.h"

enum { OPTION_JSON = 0x100, OPTION_PROFILE };

struct request {
    const char *binary;
    const char *profile;
    bool json;
};

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    switch (key) {
    case OPTION_PROFILE:
        request->profile = argument;
        return 0;
    case OPTION_JSON:
        request->json = true;
        return 0;
    case ARGP_KEY_ARG:
        if (request->binary)
            argp_error(state, "give only one binary");
        request->binary = argument;
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_error(state, "give a binary");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp inspect_argp = {
    .options =
        (const struct argp_option[]){
            {"json", OPTION_JSON, NULL, 0, "Print JSON", 0},
            {"profile", OPTION_PROFILE, "PROFILE", 0,
             "Tell how much of the profile's cold data the binary hints, and why not the rest", 0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "BINARY",
    .doc = "List the allocation sites that the plugin rewrote in a program, a library, an object "
           "file or an archive. The binary may be stripped.",
};

static const char no_sites_reasons[] =
    "it was compiled without the plugin, or linked with -flto and without the plugin, or is an "
    "-flto object, whose sites are rewritten at the link; or its own code never allocates";

static void print_sites(const struct request *request, Elf *elf, struct site_list *list)
{
    sort_sites(list);
    if (request->json) {
        json_t *document = sites_as_json(list);
        json_object_set_new(document, "binary", json_text(request->binary));
        if (request->profile)
            inspect_profile(elf, request->binary, request->profile, document);
        print_json(document);
        if (list->count == 0)
            report_warning("%s has no rewritten sites: %s", request->binary, no_sites_reasons);
    } else if (request->profile) {
        inspect_profile(elf, request->binary, request->profile, NULL);
    } else if (list->count == 0) {
        print_text(stdout, request->binary);
        printf(" has no rewritten sites: %s.\n", no_sites_reasons);
    } else {
        print_site_table(list);
    }
}

/* libelf presents a file that is no archive as its own only member. A member's strings last until
 * it is ended, so all are kept until the sites have been printed. */
static void inspect_members(const struct request *request, Elf *elf, int file)
{
    struct site_list list = {0};
    AUTO_FREE Elf **members = NULL;
    size_t count = 0;
    bool training = false;
    Elf_Cmd command = ELF_C_READ;
    for (Elf *member; (member = elf_begin(file, command, elf)); command = elf_next(member)) {
        struct failure failure;
        APPEND(members, count, member);
        if (elf_kind(member) == ELF_K_ELF &&
            !site_notes_read(member, request->binary, &list, &failure))
            fail("%s", failure.message);
        training |= elf_kind(member) == ELF_K_ELF && section_named(member, CALL_TABLE_FRAMES);
    }
    print_sites(request, elf, &list);
    if (training && !request->json)
        puts("It holds code that was compiled for training.");
    free(list.sites);
    while (count > 0)
        elf_end(members[--count]);
}

static int inspect_main(int argc, char **argv)
{
    struct request request = {0};
    parse_arguments(&inspect_argp, 0, argc, argv, &request);

    /* Opening a named pipe must not wait for a writer. */
    int file = open(request.binary, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        fail("%s: %s", request.binary, strerror(errno));
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        fail("%s: not a regular file", request.binary);
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(file, ELF_C_READ, NULL);
    if (!elf)
        fail("%s: %s", request.binary, elf_errmsg(-1));
    if (elf_kind(elf) != ELF_K_ELF && elf_kind(elf) != ELF_K_AR)
        fail("%s: not an ELF file", request.binary);
    inspect_members(&request, elf, file);
    elf_end(elf);
    close(file);
    return STATUS_DONE;
}

const struct command inspect_command = {
    "inspect", "List the sites that the plugin rewrote in a binary", inspect_main};
