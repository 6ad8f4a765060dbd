/* What a session reports at its end. */
#ifndef CALLSITE_TOOL_SHIMS_SUMMARY_H
#define CALLSITE_TOOL_SHIMS_SUMMARY_H

#define NOTHING_REWRITTEN "rewrote 0 sites: "

/* Warns of what was left unchanged or left over, then prints the closing line. */
void summary_print(const char *session);

/* Makes a session's work count for the one that it ran in. */
void summary_pass_on(const char *session, const char *outer);

#endif
