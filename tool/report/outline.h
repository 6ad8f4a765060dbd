/* As much of a profile as a browser can show: the largest contexts whole, and the others folded
 * together where their stacks leave those. Every byte is counted exactly once. */
#ifndef CALLSITE_TOOL_REPORT_OUTLINE_H
#define CALLSITE_TOOL_REPORT_OUTLINE_H

#include "tool/view/view.h"

/* The stacks form a tree from the outermost call in. A node follows its parent; node 0 is the root,
 * which has no frame. */
struct node {
    uint32_t parent;
    uint32_t frame;
};

struct leaf {
    uint32_t node;
    enum hint hint;
    struct context_counts counts;
    const struct context *context; /* NULL for folded contexts. */
    size_t folded;                 /* How many those are. */
};

struct outline {
    struct node *nodes;
    struct leaf *leaves;
    size_t node_count;
    size_t leaf_count;
};

struct outline outline_create(const struct view *view);
void outline_release(struct outline *outline);

#endif
