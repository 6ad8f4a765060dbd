/* A profile's prefetches reach their loads, and may point at memory that does not exist. */
// requires: x86_64
// flags: -O1
// flags: -O2 -g -fcompare-debug
// flags: -O2 -fnon-call-exceptions -fPIC
// plugin: use=%S/walk.profile
// remark: walk\.h:10:.*prefetch of 1 line at \+1024 bytes for the load of ->value
// remark: walk\.h:9:.*no prefetch for the load of ->next: an earlier load
// remark: walk\.h:18:.*prefetch of 2 lines at -2048 bytes for the load of ->value
// remark: sum_backwards.*gone
// no-remark: walk\.h:24:
// asm: prefetcht0\s+1032\(
// asm: prefetcht0\s+-2040\(
// asm: prefetcht0\s+-2104\(
// run:
#include <assert.h>
#include <sys/mman.h>

#include "walk.h"

int main(void)
{
    enum { PAGE = 4096, COUNT = PAGE / sizeof(struct node) };
    char *pages = mmap(0, 3 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert(mprotect(pages + PAGE, PAGE, PROT_READ | PROT_WRITE) == 0);
    struct node *nodes[COUNT], *head = 0;
    for (int i = COUNT - 1; i >= 0; i--) {
        nodes[i] = (struct node *)(pages + PAGE) + i;
        *nodes[i] = (struct node){head, 2};
        head = nodes[i];
    }
    assert(sum(head) == 2L * COUNT && sum_backwards(nodes, COUNT) == 2L * COUNT);
    return 0;
}
