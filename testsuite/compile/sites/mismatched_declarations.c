// flags: -O0 -std=gnu89 -fno-builtin -w
// flags: -O2 -std=gnu89 -w
// no-asm: (malloc|calloc|realloc)_with_data
// asm: strdup_with_data
int malloc();
char *calloc();
char *realloc();
char *strdup();

int as_integer(void)
{
    return malloc(8L);
}
char *too_few(void)
{
    return calloc(8L);
}
char *wrong_type(void)
{
    return realloc(1.5, 8L);
}
char *fitting(char *text)
{
    return strdup(text);
}
