// Calls each allocation function, and prints which function of witness.c the call reached first.
#include <malloc.h>
#include <mcheck.h>
#include <sys/mman.h>

#include <new>

#include "testsuite/allocator/expect.h"

extern "C" {
extern const char *volatile witnessed;
void cfree(void *) __attribute__((weak));
void free_sized(void *, size_t) __attribute__((weak));
void free_aligned_sized(void *, size_t, size_t) __attribute__((weak));
}

#define SHOW(call)                                                                                 \
    do {                                                                                           \
        witnessed = nullptr;                                                                       \
        call;                                                                                      \
        const char *reached = witnessed;                                                           \
        printf("%s: %s\n", #call, reached ? reached : "nothing");                                  \
    } while (0)

#define SHOW_AND_FREE(call)                                                                        \
    do {                                                                                           \
        SHOW(object = (call));                                                                     \
        EXPECT(object);                                                                            \
        free(object);                                                                              \
    } while (0)

static void *volatile object;
static void *volatile nothing;

static void show_c_functions()
{
    SHOW_AND_FREE(malloc(24));
    SHOW_AND_FREE(calloc(3, 8));
    SHOW_AND_FREE(realloc(nothing, 24));
    SHOW_AND_FREE(reallocarray(nothing, 3, 8));
    SHOW_AND_FREE(aligned_alloc(128, 256));
    SHOW_AND_FREE(memalign(128, 24));
    SHOW_AND_FREE(valloc(24));
    SHOW_AND_FREE(pvalloc(24));
    void *aligned = nullptr;
    SHOW(EXPECT(posix_memalign(&aligned, 128, 24) == 0));
    SHOW(EXPECT(malloc_usable_size(aligned) >= 24));
    SHOW(free(aligned));
    SHOW(free(nothing));
    SHOW(malloc_usable_size(nothing));
    SHOW(malloc_trim(0));
    SHOW(mallinfo());
    SHOW(EXPECT(mallinfo2().arena));
    SHOW(madvise(nothing, 0, MADV_NORMAL));
}

// Where the plain build lacks one of these, the runtime's must come to the same as free.
static void show_other_frees()
{
    object = malloc(24);
    SHOW(free_sized ? free_sized(object, 24) : free(object));
    object = aligned_alloc(128, 256);
    SHOW(free_aligned_sized ? free_aligned_sized(object, 128, 256) : free(object));
#ifdef EXTRAS
    object = malloc(24);
    SHOW(cfree(object));
#endif
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "mtrace") == 0)
        mtrace();
    show_c_functions();
    show_other_frees();
    const std::align_val_t alignment{128};
    SHOW(object = operator new(24, alignment));
    SHOW(operator delete(object, alignment));
    SHOW(object = operator new[](24, std::nothrow));
    SHOW(operator delete[](object));
    return 0;
}
