/* The clone of a recursive function calls clones, so every depth is cold. */
// plugin: use=%S/clone_recursion.profile
// flags: -O2
// flags: -O2 -flto -flto-partition=max -flto=1
// remark: cloned direct as direct\.callsite_cold
// remark: cloned ping as ping\.callsite_cold
// remark: cloned pong as pong\.callsite_cold
// no-remark: context word
// run: runtime
// output-count: 10 ^archive is cold
// output-count: 10 ^session is ordinary
#include "placement.h"

volatile int depth = 5;

KEPT void direct(const char *label, int left)
{
    if (left > 1)
        direct(label, left - 1);
    report(label, malloc(32));
}

void ping(const char *label, int left);

KEPT void pong(const char *label, int left)
{
    if (left > 1)
        ping(label, left - 1);
    report(label, malloc(32));
}

KEPT void ping(const char *label, int left)
{
    pong(label, left);
}

int main(void)
{
    direct("archive", depth);
    direct("session", depth);
    ping("archive", depth);
    ping("session", depth);
    return 0;
}
