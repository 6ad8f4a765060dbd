/* Calls whose types or arguments fit no allocation are left alone. */
// flags: -O0
// flags: -O2
// no-remark: rewrote
#include <stddef.h>

extern struct {
    char *(*typed)(size_t);
    void *(*by_ratio)(double);
    void *(*variadic)(size_t, ...);
    void *(*by_name)(const char *);
    void *(*fitting)(size_t);
    void *(*visit)(void *, size_t);
} table;

void keep(void *object);

void use(size_t size)
{
    keep(table.typed(size));
    keep(table.by_ratio(1.5));
    keep(table.variadic(size));
    keep(table.by_name("name"));
    keep(table.fitting(0));
    table.fitting(size);
}

void *visit(void *node, size_t depth)
{
    return depth ? (char *)table.visit(node, depth - 1) + 1 : node;
}
