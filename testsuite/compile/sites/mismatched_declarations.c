// flags: -O0 -std=gnu89 -fno-builtin -w
// flags: -O2 -std=gnu89 -w
// no-asm: (malloc|calloc|realloc)_with_data
// asm: strdup_with_data

// NOLINTBEGIN(clang-diagnostic-incompatible-library-redeclaration): the case under test
int malloc();
char *calloc();
char *realloc();
char *strdup();
// NOLINTEND(clang-diagnostic-incompatible-library-redeclaration)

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
