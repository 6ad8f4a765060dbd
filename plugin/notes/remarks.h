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

/* A poor profile costs only speed, so under -Werror it must not fail the build. */
#define WARN(...)                                                                                  \
    (warnings_are_errors ? (inform(UNKNOWN_LOCATION, __VA_ARGS__), true)                           \
                         : warning_at(UNKNOWN_LOCATION, 0, __VA_ARGS__))

#endif
