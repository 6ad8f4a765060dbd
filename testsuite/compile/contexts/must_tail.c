// requires: gcc 15
// plugin: use=%S/obstacles.profile no-stale-warning
// remark: no cold context round the call of ordinary: it must stay a tail call
// no-asm: callsite_context_enter
void ordinary(void);

void run(void)
{
    __attribute__((musttail)) return ordinary();
}
