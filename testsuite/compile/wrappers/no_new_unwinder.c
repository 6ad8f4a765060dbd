/* A cleanup would make this C code depend on libgcc_s. */
// flags: -O2 -fexceptions
// remark: as a wrapper call
// no-asm: _Unwind_Resume|personality
void *wrapper(int size) __attribute__((malloc));

void use(void **place)
{
    *place = wrapper(8);
}
