/* The program's own reference to the runtime must not become weak. */
// flags: -O0
// flags: -O2
// remark: rewrote malloc
// no-asm: \.weak\s+malloc_with_data
// run: runtime
#include <callsite.h>
#include <stdlib.h>

int main(void)
{
    void *volatile plain = malloc(8);
    void *hinted = CALLSITE_MALLOC(8, CALLSITE_COLD);
    int failed = !plain || !hinted;
    free(plain);
    free(hinted);
    return failed;
}
