/* How the plugin says what it did and why. */
#ifndef CALLSITE_PLUGIN_NOTES_REMARKS_H
#define CALLSITE_PLUGIN_NOTES_REMARKS_H

#include "plugin/compiler/gcc_compat.h"

/* -fopt-info shows actions, and -fopt-info-missed refusals. */
enum remark_kind { REMARK_ACTION, REMARK_REFUSAL };

/* Writes one line, after "callsite: ", to -fopt-info and to the running pass's dump file. `where`
 * is a statement, or dump_user_location_t::from_function_decl(decl). */
void remark(remark_kind kind, const dump_user_location_t &where, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
