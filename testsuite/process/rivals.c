/* A program that shares its process with another allocator, and prints what that one saw. */
#include <dlfcn.h>
#include <malloc.h>

#include "testsuite/allocator/expect.h"

static long calls;

void *__libc_malloc(size_t size);
void __libc_free(void *object);

#if defined(OWN_MALLOC)
void *malloc(size_t size)
{
    calls += size == 77;
    return __libc_malloc(size);
}
#elif defined(OWN_FREE)
void free(void *object)
{
    calls += object && malloc_usable_size(object) >= 77 && *(char *)object == 'x';
    __libc_free(object);
}
#elif defined(OWN_PVALLOC)
void *pvalloc(size_t size)
{
    calls++;
    return valloc(size);
}
#elif defined(OWN_STRDUP)
char *strdup(const char *text)
{
    calls++;
    return strndup(text, 100);
}
#elif defined(WRAP)
void *__real_malloc(size_t size);

void *__wrap_malloc(size_t size)
{
    calls += size == 77;
    return __real_malloc(size);
}
#endif

static char *volatile object;

int main(int argc, char **argv)
{
    (void)argc;
    for (int i = 0; i < 1000; i++) {
        object = malloc(77);
        *object = 'x';
        free(object);
#if !defined(MALLOCX) && !defined(LEAK) /* jemalloc and Valgrind have no pvalloc. */
        free(object = pvalloc(1));
#endif
        free(object = strdup(argv[0]));
        free(object = realloc(calloc(1, 20), 5000));
    }
#ifdef MALLOCX
    void *(*mallocx)(size_t, int) = dlsym(RTLD_DEFAULT, "mallocx");
    void (*dallocx)(void *, int) = dlsym(RTLD_DEFAULT, "dallocx");
    free(object = mallocx(100, 0));
    dallocx(object = malloc(100), 0);
#endif
#ifdef LEAK
    object = malloc(4321);
    object = NULL;
#endif
    printf("%ld calls\n", *(volatile long *)&calls);
    return 0;
}
