#include "plugin/compiler/gcc_compat.h"

#include "plugin/notes/remarks.h"

void remark(remark_kind kind, const dump_user_location_t &where, const char *format, ...)
{
    if (!dump_enabled_p() && !dump_file)
        return;
    va_list values;
    va_start(values, format);
    char *text = xvasprintf(format, values);
    va_end(values);

    dump_flags_t channel =
        kind == REMARK_ACTION ? MSG_OPTIMIZED_LOCATIONS : MSG_MISSED_OPTIMIZATION;
    if (dump_enabled_p())
        dump_printf_loc(channel, where, "callsite: %s\n", text);
    /* GCC copies remarks to a dump file only under -details. */
    if (dump_file && !(dump_flags & channel)) {
        expanded_location place = expand_location(where.get_location_t());
        fprintf(dump_file, "%s:%d:%d: callsite: %s\n", place.file ? place.file : "", place.line,
                place.column, text);
    }
    free(text);
}
