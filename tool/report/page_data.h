/* The JSON from which the report's scripts draw it. model.js reads it. */
#ifndef CALLSITE_TOOL_REPORT_PAGE_DATA_H
#define CALLSITE_TOOL_REPORT_PAGE_DATA_H

#include "tool/view/view.h"

/* What it writes is safe inside a script element. */
void write_page_data(FILE *stream, const struct view *view);

#endif
