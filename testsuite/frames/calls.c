/* Each function tempts the optimiser to lose a frame or to join two calls. */
#include "probe.h"

#define KEPT __attribute__((noinline))
#define TWICE(label) (probe(label) + probe(label))

volatile int yes = 1;
volatile int no = 0;

KEPT static int same_name(void)
{
    return probe("static");
}

KEPT __attribute__((optimize("O2", "optimize-sibling-calls"))) int own_options(void)
{
    return probe("options");
}

KEPT static int twin_a(const char *label)
{
    return probe(label);
}

KEPT static int twin_b(const char *label)
{
    return probe(label);
}

KEPT static int branches(const char *label, int which)
{
    if (which) {
        no = 0;
        yes = probe(label) != 0;
    } else {
        yes = 1;
        yes = probe(label) != 0;
    }
    return no;
}

/* The test is inlined and the rest becomes a `.part` function. */
int split(int needed)
{
    if (__builtin_expect(!needed, 1))
        return 0;
    for (int i = 0; i < 3; i++)
        no = no * i + no * yes + no / (yes + i) + no % (yes + 2) + (no << yes) + (no >> yes);
    return probe("split") + no * yes + no / yes + no % (yes + 2) + (no << yes) + (no >> yes);
}

KEPT static int specialised(const char *label, int unused)
{
    (void)unused;
    return probe(label);
}

__attribute__((cold)) KEPT static int unlikely(void)
{
    return probe("cold");
}

static int through(int (*function)(const char *))
{
    return function("pointer");
}

KEPT static int descend(int depth)
{
    return depth ? descend(depth - 1) ^ no : probe("recursion");
}

/* Only --gc-sections removes this, and with it the need for a function that does not exist. */
#ifdef WITH_DEAD_CODE
int missing(void);

int dead_code(void)
{
    return missing() + 1;
}
#endif

int main(void)
{
    same_name();
    other_file();
    from_header("header");
    own_options();
    twin_a("twin");
    twin_b("twin");
    branches(yes ? "branch" : "", yes);
    branches(yes ? "branch" : "", no);
    split(yes);
    split(no);
    specialised("specialised", no);
    through(from_header);
    descend(yes + yes);
    if (yes)
        unlikely();
    const int both = probe("line") + probe("line");
    return both != TWICE("macro");
}
