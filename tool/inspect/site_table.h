/* A binary's sites, for people and as JSON. */
#ifndef CALLSITE_TOOL_INSPECT_SITE_TABLE_H
#define CALLSITE_TOOL_INSPECT_SITE_TABLE_H

#include <jansson.h>

#include "profile/binary/site_notes.h"

/* By file and line. */
void sort_sites(struct site_list *list);

void print_site_table(const struct site_list *list);

/* {"sites": [...], "context_calls": [...]} */
json_t *sites_as_json(const struct site_list *list);

#endif
