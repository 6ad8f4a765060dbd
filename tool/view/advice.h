/* What to tell the reader about a context that is not cold. */
#ifndef CALLSITE_TOOL_VIEW_ADVICE_H
#define CALLSITE_TOOL_VIEW_ADVICE_H

#include "tool/view/view.h"

/* All text is printable. For a cold context, all of it is NULL. */
struct advice {
    bool large;    /* Worth the reader's time without being asked for. */
    char *missed;  /* The rules that it missed, and by how much. */
    char *remedy;  /* What to do, or why to do nothing. */
    char *command; /* A shell command that makes it cold, or NULL. */
    char *edit;    /* An edit that makes it cold and moves no other hint, or NULL. */
};

struct adviser *adviser_create(const struct view *view);
void adviser_destroy(struct adviser *adviser);

struct advice advise(struct adviser *adviser, const struct context *context);
void advice_clear(struct advice *advice);

#endif
