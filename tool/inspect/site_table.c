#include "tool/inspect/site_table.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"

enum column { PLACE, CALLEE, FORM, HINT, FUNCTION, COLUMNS };

static int compare_sites(const void *first, const void *second)
{
    const struct noted_site *a = first;
    const struct noted_site *b = second;
    int order = strcmp(a->file, b->file);
    if (!order)
        order = COMPARE(a->line, b->line);
    if (!order)
        order = strcmp(a->symbol, b->symbol);
    if (!order)
        order = strcmp(a->callee, b->callee);
    return order ? order : strcmp(a->hint, b->hint);
}

void sort_sites(struct site_list *list)
{
    if (list->count > 1)
        qsort(list->sites, list->count, sizeof *list->sites, compare_sites);
}

static const char *form_name(enum site_role role)
{
    switch (role) {
    case ROLE_INLINE:
        return "inline";
    case ROLE_WRAPPER:
        return "wrapper";
    case ROLE_CONTEXT:
        return "context";
    case ROLE_PREFETCH:
        return "prefetch";
    default:
        return "call";
    }
}

static char *describe_function(const struct noted_site *site)
{
    if (site->function == site->symbol)
        return demangle_briefly(site->function);
    AUTO_FREE char *function = demangle_briefly(site->function);
    AUTO_FREE char *holder = demangle_briefly(site->symbol);
    return format_text("%s, inlined in %s", function, holder);
}

static void fill_row(char **row, const struct noted_site *site)
{
    row[PLACE] = format_text("%s:%lu", site->file, site->line);
    row[CALLEE] = demangle_briefly(*site->callee ? site->callee : "(pointer)");
    row[FORM] = copy_text(form_name(site->role));
    row[HINT] = copy_text(*site->hint ? site->hint : "-");
    row[FUNCTION] = describe_function(site);
    for (size_t i = 0; i < COLUMNS; i++) {
        char *safe = printable(row[i]);
        free(row[i]);
        row[i] = safe;
    }
}

static void print_row(const char *const *row, const size_t *widths)
{
    for (size_t i = 0; i + 1 < COLUMNS; i++)
        printf("%-*s  ", (int)widths[i], row[i]);
    puts(row[COLUMNS - 1]);
}

static void print_summary(const struct site_list *list)
{
    size_t inline_paths = 0;
    size_t wrappers = 0;
    size_t contexts = 0;
    size_t prefetches = 0;
    for (size_t i = 0; i < list->count; i++) {
        inline_paths += list->sites[i].role == ROLE_INLINE;
        wrappers += list->sites[i].role == ROLE_WRAPPER;
        contexts += list->sites[i].role == ROLE_CONTEXT;
        prefetches += list->sites[i].role == ROLE_PREFETCH;
    }
    size_t sites = list->count - contexts - prefetches;
    printf("\n%zu site%s: %zu inline, %zu through a wrapper.", sites, plural(sites), inline_paths,
           wrappers);
    if (contexts > 0)
        printf(" %zu %s the context.", contexts, contexts == 1 ? "call sets" : "calls set");
    if (prefetches > 0)
        printf(" %zu %s a prefetch.", prefetches, prefetches == 1 ? "load has" : "loads have");
    putchar('\n');
}

void print_site_table(const struct site_list *list)
{
    static const char *const headings[COLUMNS] = {"PLACE", "CALLS", "FORM", "HINT", "FUNCTION"};
    size_t widths[COLUMNS];
    for (size_t i = 0; i < COLUMNS; i++)
        widths[i] = strlen(headings[i]);
    char **cells = allocate(list->count, COLUMNS * sizeof *cells);
    for (size_t i = 0; i < list->count; i++)
        fill_row(&cells[i * COLUMNS], &list->sites[i]);
    for (size_t i = 0; i < list->count * COLUMNS; i++) {
        if (strlen(cells[i]) > widths[i % COLUMNS])
            widths[i % COLUMNS] = strlen(cells[i]);
    }

    print_row(headings, widths);
    for (size_t i = 0; i < list->count; i++)
        print_row((const char *const *)&cells[i * COLUMNS], widths);
    print_summary(list);
    for (size_t i = 0; i < list->count * COLUMNS; i++)
        free(cells[i]);
    free(cells);
}

static bool is_hotness(const char *part)
{
    return strcmp(part, "cold") == 0 || strcmp(part, "notcold") == 0 || strcmp(part, "hot") == 0;
}

/* "hint" is the hotness, as in a profile, and "traits" the hint's other parts. */
static void add_hint(json_t *object, const char *hint)
{
    json_t *traits = json_array();
    json_object_set_new(object, "hint", json_string("unknown"));
    AUTO_FREE char *parts = copy_text(hint);
    char *rest = NULL;
    for (char *part = strtok_r(parts, ",", &rest); part; part = strtok_r(NULL, ",", &rest)) {
        if (is_hotness(part))
            json_object_set_new(object, "hint", json_string(part));
        else
            json_array_append_new(traits, json_text(part));
    }
    json_object_set_new(object, "traits", traits);
}

static json_t *site_as_json(const struct noted_site *site)
{
    json_t *object = json_object();
    json_object_set_new(object, "function", json_name(site->function));
    json_object_set_new(object, "symbol", json_text(site->symbol));
    json_object_set_new(object, "file", json_text(site->file));
    json_object_set_new(object, "line", json_integer((json_int_t)site->line));
    if (site->role == ROLE_PREFETCH) {
        json_object_set_new(object, "load", json_text(site->callee));
        json_object_set_new(object, "distance", json_integer(strtol(site->hint, NULL, 10)));
        return object;
    }
    json_object_set_new(object, site->role == ROLE_CONTEXT ? "callee" : "allocator",
                        json_name(site->callee));
    add_hint(object, site->hint);
    if (site->role != ROLE_CONTEXT) {
        json_object_set_new(object, "inline", json_boolean(site->role == ROLE_INLINE));
        json_object_set_new(object, "wrapper", json_boolean(site->role == ROLE_WRAPPER));
    }
    return object;
}

json_t *sites_as_json(const struct site_list *list)
{
    json_t *sites = json_array();
    json_t *context_calls = json_array();
    json_t *prefetches = json_array();
    for (size_t i = 0; i < list->count; i++) {
        const struct noted_site *site = &list->sites[i];
        json_t *others = site->role == ROLE_PREFETCH ? prefetches : sites;
        json_array_append_new(site->role == ROLE_CONTEXT ? context_calls : others,
                              site_as_json(site));
    }
    return must_have(json_pack("{so, so, so}", "sites", sites, "context_calls", context_calls,
                               "prefetches", prefetches));
}
