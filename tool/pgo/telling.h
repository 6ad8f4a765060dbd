/* A cycle's findings, for people and for scripts. */
#ifndef CALLSITE_TOOL_PGO_TELLING_H
#define CALLSITE_TOOL_PGO_TELLING_H

#include <jansson.h>

#include "tool/pgo/findings.h"

void print_findings(FILE *stream, const struct findings *findings);
json_t *findings_json(const struct findings *findings);

#endif
