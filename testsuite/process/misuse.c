/* Tries each misuse in a child, on objects of each size, from a site at each stage of its life. */
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/callsite.h"
#include "testsuite/allocator/expect.h"

#pragma weak malloc_with_data

#define OPAQUE __attribute__((noipa)) static
#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { INLINED = 48, LARGEST_LINKED = 8192 };

static size_t size;
static bool cold;
static char *volatile made;

/* One site for each way to allocate. In rebuilt code, the second has inline paths. */
OPAQUE void make_one(void)
{
    if (cold)
        made = CALLSITE_MALLOC(size, CALLSITE_COLD);
    else if (size == INLINED)
        made = malloc(INLINED);
    else
        made = malloc(size);
    memset(made, 0, size);
}

static char *make(void)
{
    make_one();
    return made;
}

/* C++'s sized delete, which has an inline path in rebuilt code. */
void _ZdlPvm(void *object, size_t size);

OPAQUE void drop(void *object)
{
    if (size == INLINED)
        _ZdlPvm(object, INLINED);
    else
        free(object);
}

static void *drop_here(void *object)
{
    drop(object);
    return NULL;
}

static void in_thread(void *(*work)(void *), void *argument)
{
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, work, argument) == 0 && pthread_join(thread, NULL) == 0);
}

static void twice(void)
{
    char *object = make();
    drop(object);
    drop(object);
}

static void twice_with_others_between(void)
{
    char *objects[40];
    for (size_t i = 0; i < COUNT(objects); i++)
        objects[i] = make();
    for (size_t i = 0; i < COUNT(objects); i++)
        drop(objects[i]);
    drop(objects[COUNT(objects) / 2]);
}

static void twice_with_a_write_between(void)
{
    char *object = make();
    drop(object);
    if (size <= LARGEST_LINKED)
        *(volatile long *)object = 0;
    drop(object);
}

static void twice_with_a_wipe_between(void)
{
    char *object = make();
    make();
    drop(object);
    if (size > 1024 && size < 100000)
        explicit_bzero(object, size);
    drop(object);
}

static void twice_across_a_trim(void)
{
    char *object = make();
    drop(object);
    malloc_trim(0);
    drop(object);
}

static void *twice_with_a_heap(void *object)
{
    made = malloc(1);
    drop(object);
    drop(object);
    return NULL;
}

static void twice_on_another_thread(void)
{
    in_thread(twice_with_a_heap, make());
}

static void *twice_once_told(void *barrier)
{
    pthread_barrier_wait(barrier);
    drop(made);
    return NULL;
}

static void here_then_on_another_thread(void)
{
    pthread_barrier_t barrier;
    pthread_t thread;
    pthread_barrier_init(&barrier, NULL, 2);
    EXPECT(pthread_create(&thread, NULL, twice_once_told, &barrier) == 0);
    drop(make());
    pthread_barrier_wait(&barrier);
    pthread_join(thread, NULL);
}

static void on_another_thread_then_here(void)
{
    char *object = make();
    in_thread(drop_here, object);
    drop(object);
}

static void resized_after_its_free(void)
{
    char *object = make();
    drop(object);
    made = realloc(object, size);
}

static void inner_pointer(void)
{
    drop(make() + (size > 16 ? 16 : 8));
}

static void inner_pointer_on_another_thread(void)
{
    in_thread(drop_here, make() + (size > 16 ? 16 : 8));
}

static void misaligned_pointer(void)
{
    drop(make() + 1);
}

static void inner_pointer_resized(void)
{
    made = realloc(make() + 8, size);
}

static void before_the_heap(void)
{
    drop((char *)((uintptr_t)make() / (2 * MIB) * (2 * MIB)) - 16);
}

static void static_variable(void)
{
    static _Alignas(16) char bytes[64];
    drop(bytes + 32);
}

static void stack_variable(void)
{
    _Alignas(16) volatile char bytes[64] = {0};
    drop((char *)bytes + 32);
}

/* The second of two neighbours is one that the next allocations would reach. */
static void overwrite_link(uintptr_t (*forge)(uintptr_t link))
{
    drop(make());
    char *object = make();
    drop(object);
    *(volatile uintptr_t *)object = forge(*(volatile uintptr_t *)object);
    make();
    make();
}

static uintptr_t other_address(uintptr_t link)
{
    static _Alignas(16) char not_heap[LARGEST_LINKED];
    return (uintptr_t)not_heap;
}

static uintptr_t null(uintptr_t link)
{
    return 0;
}

static uintptr_t one_less(uintptr_t link)
{
    return link - 1;
}

static void link_to_another_address(void)
{
    overwrite_link(other_address);
}

/* A site that has only just begun has no list that another would use. */
static void link_seen_from_a_new_site(void)
{
    static void *slots[2];
    volatile long *object = malloc_with_data(size, &slots[0], CALLSITE_LONG_LIVED);
    drop((void *)object);
    *object = 0;
    made = malloc_with_data(size, &slots[1], CALLSITE_COLD);
}

static void link_cleared(void)
{
    overwrite_link(null);
}

static void link_counted_down(void)
{
    overwrite_link(one_less);
}

/* Not a misuse. An uninitialised variable can hold what a freed block held. */
static char *copy_of_a_freed_block(void)
{
    char *object = make();
    drop(object);
    volatile uintptr_t *words = (volatile uintptr_t *)object;
    uintptr_t link = words[0], stamp = words[1];
    words = (volatile uintptr_t *)make();
    words[0] = link;
    words[1] = stamp;
    return made;
}

static void copies_a_freed_block(void)
{
    in_thread(drop_here, NULL);
    drop(copy_of_a_freed_block());
    in_thread(drop_here, copy_of_a_freed_block());
}

#define TWICE "double free"
#define POINTER "invalid pointer"
#define LINK "write to freed memory"
#define MISUSE(function, message, largest)                                                         \
    {                                                                                              \
#function, function, message, largest                                                      \
    }

static const struct misuse {
    const char *name;
    void (*run)(void);
    const char *message;
    size_t largest;
} misuses[] = {
    MISUSE(twice, TWICE, SIZE_MAX),
    MISUSE(twice_with_others_between, TWICE, SIZE_MAX),
    MISUSE(twice_with_a_write_between, TWICE "|" LINK, SIZE_MAX),
    MISUSE(twice_with_a_wipe_between, TWICE, SIZE_MAX),
    MISUSE(twice_across_a_trim, TWICE, SIZE_MAX),
    MISUSE(twice_on_another_thread, TWICE, SIZE_MAX),
    MISUSE(here_then_on_another_thread, TWICE, SIZE_MAX),
    MISUSE(on_another_thread_then_here, TWICE, SIZE_MAX),
    MISUSE(resized_after_its_free, TWICE, SIZE_MAX),
    MISUSE(inner_pointer, POINTER, SIZE_MAX),
    MISUSE(inner_pointer_on_another_thread, POINTER, SIZE_MAX),
    MISUSE(misaligned_pointer, POINTER, SIZE_MAX),
    MISUSE(inner_pointer_resized, POINTER, SIZE_MAX),
    MISUSE(before_the_heap, POINTER, 16),
    MISUSE(static_variable, POINTER, INLINED),
    MISUSE(stack_variable, POINTER, INLINED),
    MISUSE(link_to_another_address, LINK, LARGEST_LINKED),
    MISUSE(link_seen_from_a_new_site, LINK, INLINED),
    MISUSE(link_cleared, LINK, LARGEST_LINKED),
    MISUSE(link_counted_down, LINK, LARGEST_LINKED),
    MISUSE(copies_a_freed_block, NULL, LARGEST_LINKED),
};

/* So many objects stay alive, or are freed at once, before the misuse. */
static const struct stage {
    int kept, freed;
    bool cold;
} stages[] = {{0}, {.kept = 31}, {.kept = 50}, {.kept = 5000}, {.freed = 5000}, {.cold = true}};

static bool says_one_of(const char *text, const char *phrases)
{
    char copy[100];
    snprintf(copy, sizeof copy, "%s", phrases);
    for (char *phrase = strtok(copy, "|"); phrase; phrase = strtok(NULL, "|")) {
        if (strstr(text, phrase))
            return true;
    }
    return false;
}

static bool ends_as_it_should(const struct misuse *misuse, const struct stage *stage)
{
    int ends[2];
    EXPECT(pipe(ends) == 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        cold = stage->cold;
        for (int i = 0; i < stage->kept; i++)
            make();
        for (int i = 0; i < stage->freed; i++)
            drop(make());
        misuse->run();
        _exit(0);
    }
    close(ends[1]);
    char text[256] = "";
    int status = 0;
    EXPECT(read(ends[0], text, sizeof text - 1) >= 0 && waitpid(child, &status, 0) == child);
    close(ends[0]);
    bool right = misuse->message ? WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT &&
                                       says_one_of(text, misuse->message)
                                 : status == 0;
    if (!right)
        dprintf(STDOUT_FILENO, "%s of %zu bytes, stage %d: status %d, %s\n", misuse->name, size,
                (int)(stage - stages), status, text);
    return right;
}

int main(void)
{
    static const size_t sizes[] = {16, INLINED, 400, 3000, 20000, 300000};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    int cases = 0, wrong = 0;
    for (size_t i = 0; i < COUNT(sizes); i++) {
        size = sizes[i];
        for (const struct stage *stage = stages; stage < stages + COUNT(stages); stage++) {
            /* Only these sizes are placed by their site. */
            if (size > 512 && (stage->kept || stage->freed))
                continue;
            for (size_t number = 0; number < COUNT(misuses); number++) {
                if (size > misuses[number].largest)
                    continue;
                cases++;
                wrong += !ends_as_it_should(&misuses[number], stage);
            }
        }
    }
    printf("%d cases\n", cases);
    return wrong != 0;
}
