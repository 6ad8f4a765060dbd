// requires: x86_64
// flags: -O2 -m32
// flags: -O2 -m32 -fPIC
// flags: -O2 -mx32
// remark: rewrote new as a call
// remark: no inline path for new: this target has none
// asm: malloc_with_data
// no-asm: %[fg]s:
long *make()
{
    return new long;
}
