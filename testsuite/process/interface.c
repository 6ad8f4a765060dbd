/* Prints what the C allocation functions do at their edges. The output must be glibc's. */
#include <errno.h>
#include <malloc.h>
#include <unistd.h>

#include "testsuite/allocator/expect.h"

/* Hides a number from the compiler, so that each call is really made. */
static size_t opaque(size_t number)
{
    volatile size_t copy = number;
    return copy;
}

static void show(const char *call, void *object, size_t alignment)
{
    if (object)
        printf("%s: %s\n", call, (uintptr_t)object % alignment ? "misaligned" : "aligned");
    else
        printf("%s: null, errno %d\n", call, errno);
    free(object);
}

#define SHOW(call, alignment) (errno = 0, show(#call, call, alignment))

static void show_posix_memalign(size_t alignment, size_t size)
{
    void *object = &object;
    int error = posix_memalign(&object, opaque(alignment), opaque(size));
    bool aligned = ((uintptr_t)object & (alignment - 1)) == 0;
    printf("posix_memalign(%zu, %zu): %d, %s\n", alignment, size, error,
           object == &object ? "untouched"
           : aligned         ? "aligned"
                             : "misaligned");
    if (!error)
        free(object);
}

static void show_edges(void)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    SHOW(malloc(opaque(0)), 16);
    SHOW(malloc(1), 16);
    SHOW(malloc(opaque(SIZE_MAX)), 16);
    SHOW(malloc(opaque(SIZE_MAX - 8)), 16);
    SHOW(malloc(opaque(PTRDIFF_MAX)), 16);
    SHOW(malloc(opaque((size_t)1 << 46)), 16);
    SHOW(calloc(opaque(0), opaque(SIZE_MAX)), 16);
    SHOW(calloc(opaque((size_t)1 << 33), opaque((size_t)1 << 31)), 16);
    SHOW(calloc(opaque(SIZE_MAX / 2 + 9), 2), 16);
    SHOW(realloc(NULL, opaque(0)), 16);
    SHOW(realloc(malloc(opaque(10)), opaque(0)), 16);
    SHOW(realloc(malloc(opaque(3 * MIB)), opaque(0)), 16);
    SHOW(reallocarray(NULL, opaque(SIZE_MAX / 2), 3), 16);
    SHOW(memalign(opaque(0), 10), 16);
    SHOW(memalign(opaque(48), 10), 64);
    SHOW(memalign(opaque(4 * MIB), 10), 4 * MIB);
    SHOW(memalign(opaque(SIZE_MAX), 10), 1);
    SHOW(memalign(opaque((size_t)1 << 62), 10), 1);
    SHOW(memalign(64, opaque(SIZE_MAX - 20)), 64);
    SHOW(aligned_alloc(opaque(3), 10), 1);
    SHOW(aligned_alloc(opaque(256), 0), 256);
    SHOW(valloc(1), page);
    SHOW(pvalloc(opaque(0)), page);
    SHOW(pvalloc(opaque(SIZE_MAX - 5)), page);
    SHOW(strndup("abc", opaque(0)), 16);
    static const size_t alignments[] = {0, 1, 4, 8, 24, 4096, 65536};
    for (size_t i = 0; i < sizeof alignments / sizeof *alignments; i++)
        show_posix_memalign(alignments[i], 100);
    show_posix_memalign(64, SIZE_MAX);
}

static void check_failed_resize_and_errno(size_t size)
{
    char *volatile object = memset(malloc(opaque(size)), 'x', size);
    EXPECT(!realloc(object, opaque(SIZE_MAX - 100)) && errno == ENOMEM);
    EXPECT(!realloc(object, opaque((size_t)1 << 46)) && object[size - 1] == 'x');
    EXPECT(malloc_usable_size(object) >= size);
    errno = EDOM;
    free(object);
    free(NULL);
    EXPECT(*(volatile int *)&errno == EDOM);
}

/* The C library allocates, resizes and frees what the program passes it. */
static void cross_into_the_library(void)
{
    static char text[5000];
    memset(text, 'a', sizeof text);
    FILE *stream = fmemopen(text, sizeof text, "r");
    size_t size = 4;
    char *line = malloc(size);
    printf("getline: %zd\n", getline(&line, &size, stream));
    fclose(stream);
    free(realloc(line, 10));
    free(realloc(realpath("/", NULL), 100000));
}

int main(void)
{
    /* The second half of the rounds run on the fast paths. */
    for (int round = 0; round < 80; round++) {
        show_edges();
        cross_into_the_library();
    }
    for (size_t size = 1; size < 64 * MIB; size *= 9)
        check_failed_resize_and_errno(size);
    void *volatile whole_page = pvalloc(1);
    EXPECT(malloc_usable_size(whole_page) >= 4096 && malloc_usable_size(NULL) == 0);
    free(whole_page);
    return 0;
}
