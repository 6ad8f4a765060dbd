/* `callsite stats`: a running process's memory, and the sites that hold the most. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"
#include "tool/live/balance.h"
#include "tool/live/code_names.h"

enum { OPTION_JSON = 256 };

struct arguments {
    pid_t process;
    bool json;
};

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct arguments *arguments = state->input;
    if (key != OPTION_JSON)
        return parse_process(key, argument, state, 0, &arguments->process);
    arguments->json = true;
    return 0;
}

static const struct argp argp = {
    .options = (const struct argp_option[]){{"json", OPTION_JSON, NULL, 0, "Print JSON", 0}, {0}},
    .parser = parse_option,
    .args_doc = "PID",
    .doc = "Show the resident, cold, paged-out and free bytes of a running process, and the call "
           "sites that hold the most.\v"
           "The process needs CALLSITE_OPTIONS=background.",
};

static char *describe(const struct code_name *name)
{
    AUTO_FREE char *place =
        name->file
            ? format_text("%s:%d", basename(name->file), name->line)
            : format_text("%s+0x%" PRIx64,
                          name->module ? basename(name->module) : "(closed library)", name->offset);
    if (!name->function)
        return copy_text(place);
    AUTO_FREE char *function = demangle_briefly(name->function);
    return format_text("%s (%s)", function, place);
}

static void print_site(const struct holding *site, Dwfl *modules)
{
    const struct code_name name = code_names_find(modules, site->caller);
    AUTO_FREE char *text =
        site->caller ? describe(&name) : copy_text("(code that was not rebuilt)");
    printf("%9s %9s  ", format_bytes(site->bytes).text, format_bytes(site->cold).text);
    print_text(stdout, text);
    putchar('\n');
}

static void print_colouring(const struct colouring_figures *figures)
{
    printf("\nColouring: %s.\n", colouring_sentence(figures->state));
    if (figures->given || figures->missed)
        printf("The slice is %" PRIu32 " colours in %" PRIu32
               ". So far %s were coloured and %s were not, in %" PRIu64 " ms.\n",
               figures->slice, figures->colours, format_bytes(figures->given).text,
               format_bytes(figures->missed).text, figures->milliseconds);
}

static void print_table(const struct balance *balance, Dwfl *modules)
{
    const struct heap_figures *heap = &balance->heap;
    printf("%9s  resident\n", format_bytes(balance->resident).text);
    printf("%9s  in use\n", format_bytes(heap->in_use).text);
    printf("%9s    of which cold\n", format_bytes(heap->cold).text);
    printf("%9s      of which paged out\n", format_bytes(balance->paged_out).text);
    if (balance->colouring.state != COLOURING_OFF)
        printf("%9s    of which coloured\n", format_bytes(balance->colouring.in_use).text);
    printf("%9s  free, and not yet returned\n", format_bytes(heap->free).text);
    if (balance->colouring.state != COLOURING_OFF)
        print_colouring(&balance->colouring);
    if (heap->site_count)
        printf("\n%9s %9s  %s\n", "HOLDS", "COLD", "SITE");
    for (uint32_t i = 0; i < heap->site_count; i++)
        print_site(&heap->sites[i], modules);
}

static json_t *json_site(const struct holding *site, Dwfl *modules)
{
    const struct code_name name = code_names_find(modules, site->caller);
    AUTO_FREE char *address = format_text("0x%" PRIx64, name.offset);
    return json_pack(
        "{sI sI so? so? so? so? ss?}", "bytes", (json_int_t)site->bytes, "cold",
        (json_int_t)site->cold, "function", name.function ? json_name(name.function) : NULL, "file",
        name.file ? json_text(name.file) : NULL, "line", name.file ? json_integer(name.line) : NULL,
        "module", name.module ? json_text(name.module) : NULL, "address",
        site->caller ? address : NULL);
}

static json_t *json_colouring(const struct colouring_figures *figures)
{
    if (figures->state == COLOURING_OFF)
        return json_null();
    return json_pack("{ss si si sI sI sI}", "state", colouring_sentence(figures->state), "colours",
                     (int)figures->colours, "slice", (int)figures->slice, "given",
                     (json_int_t)figures->given, "missed", (json_int_t)figures->missed,
                     "milliseconds", (json_int_t)figures->milliseconds);
}

static void print_as_json(const struct balance *balance, Dwfl *modules)
{
    const struct heap_figures *heap = &balance->heap;
    json_t *sites = json_array();
    for (uint32_t i = 0; i < heap->site_count; i++)
        json_array_append_new(sites, json_site(&heap->sites[i], modules));
    print_json(json_pack("{sI sI sI sI sI sI so so}", "resident", (json_int_t)balance->resident,
                         "in_use", (json_int_t)heap->in_use, "cold", (json_int_t)heap->cold,
                         "paged_out", (json_int_t)balance->paged_out, "free",
                         (json_int_t)heap->free, "coloured", (json_int_t)balance->colouring.in_use,
                         "colouring", json_colouring(&balance->colouring), "sites", sites));
}

static int stats_main(int argc, char **argv)
{
    struct arguments arguments = {0};
    parse_arguments(&argp, 0, argc, argv, &arguments);
    const struct contact contact = contact_process(arguments.process);
    const struct balance balance = take_balance(&contact);
    Dwfl *modules = code_names_open(contact.thread);
    (arguments.json ? print_as_json : print_table)(&balance, modules);
    dwfl_end(modules);
    return STATUS_DONE;
}

const struct command stats_command = {"stats", "Show a running process's memory, and who holds it",
                                      stats_main};
