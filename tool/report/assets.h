/* The fixed parts of the report, which the build turns into strings. */
#ifndef CALLSITE_TOOL_REPORT_ASSETS_H
#define CALLSITE_TOOL_REPORT_ASSETS_H

extern const char report_style[];
extern const char report_body[];
extern const char report_licence[]; /* Of the library in report_script. */
extern const char report_script[];

#endif
