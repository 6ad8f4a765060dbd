// flags: -O0 -fno-builtin
// no-remark: .
// no-asm: _with_data
static char *strdup(char *text)
{
    return text + 1;
}

char *use(char *text)
{
    return strdup(text);
}
