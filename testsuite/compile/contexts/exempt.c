/* Code that must not call the runtime does not set the context word either. */
// plugin: use=%S/obstacles.profile no-stale-warning
// flags: -O2 -ffreestanding
// remark: no cold context round the call of ordinary: the code is freestanding
// no-asm: callsite_context_enter
void ordinary(void);

void run(void)
{
    ordinary();
}
