// flags: -O2 -fsanitize=address
// flags: -O2 -fsanitize=thread
// flags: -O2 -fsanitize=leak
// flags: -O2 -ffreestanding
// flags: -O2 -fno-hosted
// remark: left malloc alone: (a sanitizer owns the heap|the code is freestanding)
// no-asm: _with_data|callsite_|malloc@GOT
void *malloc(__SIZE_TYPE__ size);

void *allocate(void)
{
    return malloc(8);
}
