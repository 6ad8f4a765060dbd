/* A call through a pointer is a site only while the pointer is the C library's function. */
// flags: -O0
// flags: -O2 -g -fcompare-debug
// flags: -O2 -fno-pie -no-pie
// flags: -O2 -fPIC -fno-builtin
// flags: -O2 -flto
// remark: standard\.c:23:.*rewrote malloc .* behind a pointer, hint constant-size
// remark: standard\.c:24:.*rewrote calloc .* behind a pointer
// remark: standard\.c:25:.*rewrote realloc .* behind a pointer
// run:
#include <assert.h>
#include <stdlib.h>
#include <string.h>

static struct {
    void *(*allocate)(size_t);
    void *(*allocate_zeros)(size_t, size_t);
    void *(*resize)(void *, size_t);
} volatile hooks = {malloc, calloc, realloc};

__attribute__((noipa)) static void use_hooks(size_t size)
{
    char *text = memcpy(hooks.allocate(8), "kept", sizeof "kept");
    char *zeros = hooks.allocate_zeros(size, 2);
    text = hooks.resize(text, size + 8);
    assert(strcmp(text, "kept") == 0 && !zeros[0] && !zeros[2 * size - 1]);
    free(memset(zeros, 1, 2 * size));
    free(text);
}

static int calls;

static void *counted_malloc(size_t size)
{
    calls++;
    return malloc(size);
}

static void *counted_calloc(size_t count, size_t size)
{
    calls++;
    return calloc(count, size);
}

static void *counted_realloc(void *old, size_t size)
{
    calls++;
    return realloc(old, size);
}

int main(void)
{
    enum { ROUNDS = 2000 };
    for (size_t i = 0; i < ROUNDS; i++)
        use_hooks(1 + i % 300);
    hooks.allocate = counted_malloc;
    hooks.allocate_zeros = counted_calloc;
    hooks.resize = counted_realloc;
    for (size_t i = 0; i < ROUNDS; i++)
        use_hooks(1 + i % 300);
    assert(calls == 3 * ROUNDS);
    return 0;
}
