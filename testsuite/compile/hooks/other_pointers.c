/* Calls whose types or arguments fit no allocation are left alone. */
// flags: -O0
// flags: -O2
// no-remark: rewrote
#include <stddef.h>

extern struct {
    char *(*typed)(size_t);
    void *(*narrow)(short);
    void *(*variadic)(size_t, ...);
    void *(*by_name)(const char *);
    void *(*fitting)(size_t);
} table;

void keep(void *object);

void use(size_t size)
{
    keep(table.typed(size));
    keep(table.narrow(1));
    keep(table.variadic(size));
    keep(table.by_name("name"));
    keep(table.fitting(0));
    table.fitting(size);
}
