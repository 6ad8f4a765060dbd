/* A library that stands in for another allocator, and notes which of its functions is called first.
 * -DCORE gives it the functions of a heap, -DOBSOLETE the older aligned ones, and -DEXTRAS those
 * that need no heap. */
#include <dlfcn.h>
#include <malloc.h>
#include <stdlib.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *object, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *object);

const char *volatile witnessed;

#define NOTE (witnessed = witnessed ? witnessed : __func__)
#define DEFINE(type, name, parameters, result)                                                     \
    type name parameters                                                                           \
    {                                                                                              \
        NOTE;                                                                                      \
        return result;                                                                             \
    }
#define PASS_ON(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

#ifdef CORE
DEFINE(void *, malloc, (size_t size), __libc_malloc(size))
DEFINE(void *, calloc, (size_t count, size_t size), __libc_calloc(count, size))
DEFINE(void *, realloc, (void *object, size_t size), __libc_realloc(object, size))
DEFINE(void, free, (void *object), __libc_free(object))
DEFINE(void *, aligned_alloc, (size_t alignment, size_t size), __libc_memalign(alignment, size))
DEFINE(size_t, malloc_usable_size, (void *object), PASS_ON(malloc_usable_size)(object))
#endif

#ifdef OBSOLETE
DEFINE(void *, memalign, (size_t alignment, size_t size), __libc_memalign(alignment, size))
DEFINE(int, posix_memalign, (void **result, size_t alignment, size_t size),
       !(*result = __libc_memalign(alignment, size)))
#endif

#ifdef EXTRAS
int madvise(void *address, size_t size, int advice);
DEFINE(void *, valloc, (size_t size), PASS_ON(valloc)(size))
DEFINE(void *, pvalloc, (size_t size), PASS_ON(pvalloc)(size))
DEFINE(void *, reallocarray, (void *object, size_t count, size_t size),
       realloc(object, count *size))
DEFINE(void, cfree, (void *object), free(object))
DEFINE(void, free_sized, (void *object, size_t size), ((void)size, free(object)))
DEFINE(void, free_aligned_sized, (void *object, size_t alignment, size_t size),
       ((void)alignment, (void)size, free(object)))
DEFINE(int, malloc_trim, (size_t pad), PASS_ON(malloc_trim)(pad))
DEFINE(struct mallinfo, mallinfo, (void), PASS_ON(mallinfo)())
DEFINE(struct mallinfo2, mallinfo2, (void), PASS_ON(mallinfo2)())
DEFINE(int, madvise, (void *address, size_t size, int advice),
       PASS_ON(madvise)(address, size, advice))
#endif
