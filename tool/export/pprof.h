/* Writes a profile in pprof's format: a gzipped protocol buffer, as its profile.proto describes. */
#ifndef CALLSITE_TOOL_EXPORT_PPROF_H
#define CALLSITE_TOOL_EXPORT_PPROF_H

#include "tool/view/view.h"

/* Every metric is written; `preferred` is the one that pprof shows first. */
void write_pprof(FILE *stream, const struct view *view, enum metric preferred);

#endif
