/* Neither tail merging nor code folding may join calls that are treated differently. */
// plugin: use=%S/like_calls.profile
// flags: -O2
// flags: -Os
// flags: -O2 -flto
// run: runtime
// output: first branch is cold
// output: second branch is ordinary
// output: first twin is cold
// output: second twin is ordinary
#include "placement.h"

void *volatile kept;

HIDDEN void branches(int first)
{
    if (first) /* NOLINT(bugprone-branch-clone): alike, to tempt the optimiser. */
        kept = malloc(48);
    else
        kept = malloc(48);
}

KEPT void first_twin(void)
{
    kept = malloc(48);
}

KEPT void second_twin(void)
{
    kept = malloc(48);
}

int main(void)
{
    branches(1);
    report("first branch", kept);
    branches(0);
    report("second branch", kept);
    first_twin();
    report("first twin", kept);
    second_twin();
    report("second twin", kept);
    return 0;
}
