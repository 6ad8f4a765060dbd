/* Calls that setting the context word would break, or that could leave it set, are left alone. */
// plugin: use=%S/obstacles.profile
// flags: -O0
// flags: -O2
// remark: no cold context round the call of leave: it never returns
// remark: no cold context round the call of mark: it returns twice
// remark: cold context word round the call of ordinary
// remark-count: 1 context word
__attribute__((noreturn)) void leave(void);
__attribute__((returns_twice)) int mark(void);
void ordinary(void);

void run(void)
{
    if (mark())
        leave();
    ordinary();
}
