/* Hands the program's objects to functions that were looked up past the runtime.
 * With -DEARLY it is a library whose constructor does the looking up, before anything allocates. */
#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <malloc.h>
#include <pthread.h>
#include <unistd.h>

#include "testsuite/allocator/expect.h"

typedef void release_function(void *);
extern release_function *early_free, *early_delete;

static inline release_function *open_deep_bound(void)
{
    return dlsym(dlopen("./deep.so", RTLD_NOW | RTLD_DEEPBIND), "delete_array");
}

#ifdef EARLY
release_function *early_free, *early_delete;

__attribute__((constructor)) static void construct(void)
{
    early_free = dlsym(RTLD_NEXT, "free");
    early_delete = open_deep_bound();
}
#else
static const size_t sizes[] = {1, 200, 9000, 300000, 5 * MIB};
#define SIZE_COUNT (sizeof sizes / sizeof *sizes)

static void *in_libc(const char *name)
{
    return dlsym(dlopen(LIBC_SO, RTLD_NOW), name);
}

static void release_with(release_function *release)
{
    EXPECT(release);
    for (size_t i = 0; i < 20 * SIZE_COUNT; i++)
        release(memset(malloc(sizes[i % SIZE_COUNT] + 16), 0xff, 16));
}

static void looked_up_by_name(void)
{
    release_with(in_libc("free"));
    release_with(in_libc("__libc_free"));
    void *(*allocate)(size_t) = in_libc("malloc");
    size_t (*measure)(void *) = in_libc("malloc_usable_size");
    void *(*resize[])(void *, size_t) = {in_libc("realloc"), in_libc("__libc_realloc"), realloc};
    for (size_t i = 0; i < 6 * SIZE_COUNT; i++) {
        size_t size = sizes[i % SIZE_COUNT];
        char *object = memset(i % 2 ? malloc(size) : allocate(size), 'o', size);
        EXPECT(measure(object) >= size && measure(object) == malloc_usable_size(object));
        object = resize[i % 3](object, 3 * size);
        EXPECT(object[size - 1] == 'o');
        free(object);
    }
}

static void looked_up_by_version(void)
{
#ifdef __x86_64__
    const char *version = "GLIBC_2.2.5";
#else
    const char *version = "GLIBC_2.17";
#endif
    release_with(dlvsym(RTLD_DEFAULT, "free", version));
    release_with(dlvsym(dlopen(LIBC_SO, RTLD_NOW), "cfree", version));
}

/* Python programs do this through ctypes. */
static void trimmed_by_name(void)
{
    EXPECT(in_libc("malloc_trim") == dlsym(RTLD_DEFAULT, "malloc_trim"));
    ((__typeof__(malloc_trim) *)in_libc("malloc_trim"))(0);
}

static void looked_up_by_constructor(void)
{
    release_with(early_free);
    release_with(early_delete);
}

static void deep_bound_cxx_library(void)
{
    release_with(open_deep_bound());
}

/* Such a library has a C library of its own, and keeps its objects to itself. */
static void library_in_another_namespace(void)
{
    void *library = dlmopen(LM_ID_NEWLM, LIBC_SO, RTLD_NOW);
    EXPECT(library);
    char *(*duplicate)(const char *) = dlsym(library, "strdup");
    release_function *release = dlsym(library, "free");
    for (int i = 0; i < 100; i++)
        release(duplicate("text"));
    EXPECT(dlclose(library) == 0);
}

static void *allocate_in_libc(void *allocate)
{
    return ((void *(*)(size_t))allocate)(100);
}

/* The thread that initialises glibc's allocator gets the arena that grows by brk. */
static void no_other_thread_initialises_libc(void)
{
    void *allocate = in_libc("malloc");
    pthread_t thread;
    void *object;
    EXPECT(pthread_create(&thread, NULL, allocate_in_libc, allocate) == 0);
    EXPECT(pthread_join(thread, &object) == 0 && object && !lies_in(object, "[heap]"));
    free(object);
}

static void protection_of_libc(void)
{
    FILE *maps = fopen("/proc/self/maps", "r");
    for (char line[1024], rights[5], offset[20]; fgets(line, sizeof line, maps);) {
        if (strstr(line, "/" LIBC_SO) && sscanf(line, "%*s %4s %19s", rights, offset) == 2)
            printf("%s %s\n", rights, offset);
    }
}

RUN_SCENARIO(SCENARIO(looked_up_by_name), SCENARIO(looked_up_by_version), SCENARIO(trimmed_by_name),
             SCENARIO(looked_up_by_constructor), SCENARIO(deep_bound_cxx_library),
             SCENARIO(library_in_another_namespace), SCENARIO(no_other_thread_initialises_libc),
             SCENARIO(protection_of_libc))
#endif
