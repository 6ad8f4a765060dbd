/* Gives advice to whole pages of an allocation, and prints what came of it. The output must be the
 * same for every kind of memory. usage: advised SCENARIO, with the kind in $MEMORY:
 * anonymous, cold, region, mixed (cold, with anonymous pages in the middle), or frozen (cold, and
 * filled before a fork). */
#include <callsite.h>
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testsuite/allocator/expect.h"

#define PAGE ((size_t)sysconf(_SC_PAGESIZE))
#define SIZE (80 * PAGE) /* More than one window of a memfd. */
#define READ_WRITE (PROT_READ | PROT_WRITE)
#define GUARD_INSTALL 102

static char *map_anonymous(void *place, size_t size)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | (place ? MAP_FIXED : 0);
    char *pages = mmap(place, size, READ_WRITE, flags, -1, 0);
    EXPECT(pages != MAP_FAILED);
    return pages;
}

static char *untouched_pages(void)
{
    const char *kind = getenv("MEMORY");
    EXPECT(kind);
    if (strcmp(kind, "anonymous") == 0)
        return map_anonymous(NULL, SIZE);
    char *block = strcmp(kind, "region") == 0
                      ? callsite_region_alloc(callsite_region_create("advised"), SIZE + PAGE, 0)
                      : CALLSITE_MALLOC(SIZE + PAGE, CALLSITE_COLD);
    char *pages = block + -(uintptr_t)block % PAGE;
    EXPECT(lies_in(pages, getenv("CALLSITE_OPTIONS") ? "/#" : "/memfd:callsite:"));
    if (strcmp(kind, "mixed") == 0)
        map_anonymous(pages + 3 * PAGE, 2 * PAGE);
    return pages;
}

static char *filled_pages(void)
{
    char *pages = memset(untouched_pages(), 'f', SIZE);
    const char *kind = getenv("MEMORY");
    if (kind && strcmp(kind, "frozen") == 0) {
        pid_t child = fork();
        if (child == 0)
            _exit(0);
        EXPECT(waitpid(child, NULL, 0) == child);
    }
    return pages;
}

static size_t count_filled(const char *pages)
{
    size_t count = 0;
    for (size_t at = 0; at < SIZE; at += PAGE)
        count += pages[at] == 'f' && pages[at + PAGE - 1] == 'f';
    return count;
}

/* The number of filled pages that a child sees, or minus the signal that ends it. */
static int filled_in_child(const char *pages)
{
    pid_t child = _Fork();
    if (child == 0)
        _exit((int)count_filled(pages));
    int status;
    EXPECT(waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void show_advice(void *start, size_t size, int advice)
{
    errno = EDOM;
    int result = madvise(start, size, advice);
    printf("advice %d: %d, errno %d\n", advice, result, errno);
}

static void show_mapping(const char *address)
{
    FILE *maps = fopen("/proc/self/smaps", "r");
    bool inside = false;
    uintptr_t start, end;
    for (char line[1024]; fgets(line, sizeof line, maps);) {
        if (sscanf(line, "%lx-%lx ", &start, &end) == 2)
            inside = (uintptr_t)address - start < end - start;
        if (!inside || strncmp(line, "VmFlags:", 8) != 0)
            continue;
        static const char *const flags[] = {" rd", " wr", " lo", " lf", " dc", " dd", " rr", " wf"};
        for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
            printf("%s", strstr(line, flags[i]) ? flags[i] : "");
    }
    puts("");
    fclose(maps);
}

/* 100 and 101 would take pages of the machine out of use. MADV_COLLAPSE, 25, needs whole huge
 * pages. */
static void every_advice(void)
{
    for (int advice = -1; advice <= GUARD_INSTALL + 1; advice = advice == 24 ? 102 : advice + 1) {
        char *pages = filled_pages();
        show_advice(pages + PAGE, SIZE - 2 * PAGE - 1, advice);
        show_advice(pages + 1, PAGE, advice);
        show_advice(pages, -PAGE, advice);
        if (advice != MADV_FREE)
            printf("a child sees %d\n", filled_in_child(pages));
        EXPECT(pages[PAGE - 1] == 'f' && pages[SIZE - PAGE] == 'f');
    }
}

static void freed_pages_can_be_used_again(void)
{
    char *pages = filled_pages();
    show_advice(pages, SIZE, MADV_FREE);
    EXPECT(pages[0] == 'f' || pages[0] == 0);
    memset(pages, 'f', SIZE);
    madvise(pages, SIZE, MADV_PAGEOUT);
    EXPECT(count_filled(pages) == SIZE / PAGE && mlock(pages, PAGE) == 0);
    show_advice(pages, SIZE, MADV_FREE);
}

static size_t count_zeroed(const char *pages)
{
    size_t count = 0;
    for (size_t at = 0; at < SIZE; at += PAGE)
        count += pages[at] == 0 && memcmp(pages + at, pages + at + 1, PAGE - 1) == 0;
    return count;
}

static void dropped_pages_hold_zeros(void)
{
    for (size_t count = 1; count < 78; count += 19) {
        for (int protection = PROT_NONE; protection <= READ_WRITE; protection += READ_WRITE) {
            char *pages = filled_pages();
            for (int again = 0; again < 2; again++) {
                EXPECT(mprotect(pages + PAGE, count * PAGE, protection) == 0);
                show_advice(pages + PAGE, count * PAGE - 1, MADV_DONTNEED);
                EXPECT(lies_in(pages + PAGE, protection ? " rw-" : " ---"));
                EXPECT(mprotect(pages, SIZE, READ_WRITE) == 0);
                printf("%zu zeroed, %zu filled\n", count_zeroed(pages), count_filled(pages));
                memset(pages, 'g', SIZE);
            }
            show_advice(pages, count * PAGE, MADV_FREE);
            EXPECT(pages[0] != 'f');
        }
    }
}

static void dropping_stops_at_a_locked_page(void)
{
    char *pages = filled_pages();
    memset(pages, 'g', SIZE);
    EXPECT(mlock(pages + 30 * PAGE, PAGE) == 0);
    show_advice(pages, SIZE, MADV_DONTNEED);
    printf("%zu zeroed, %zu filled\n", count_zeroed(pages), count_filled(pages));
}

static void guarded_pages_come_back_as_zeros(void)
{
    char *pages = filled_pages();
    show_advice(pages + 10 * PAGE, 2 * PAGE, GUARD_INSTALL);
    show_advice(pages + 10 * PAGE, PAGE, MADV_POPULATE_READ);
    show_advice(pages + 10 * PAGE, 2 * PAGE, GUARD_INSTALL + 1);
    printf("%zu zeroed, %zu filled\n", count_zeroed(pages), count_filled(pages));
}

static void wiping_keeps_all_else(void)
{
    char *pages = filled_pages();
    EXPECT(mprotect(pages + PAGE, PAGE, PROT_READ) == 0);
    EXPECT(mprotect(pages + 2 * PAGE, PAGE, PROT_NONE) == 0);
    EXPECT(mlock(pages + 5 * PAGE, PAGE) == 0 &&
           mlock2(pages + 6 * PAGE, PAGE, MLOCK_ONFAULT) == 0);
    show_advice(pages + 7 * PAGE, PAGE, MADV_DONTFORK);
    show_advice(pages + 8 * PAGE, PAGE, MADV_DONTDUMP);
    show_advice(pages + 9 * PAGE, PAGE, MADV_RANDOM);
    show_advice(pages + 10 * PAGE, PAGE, GUARD_INSTALL);
    show_advice(pages, SIZE, MADV_WIPEONFORK);
    for (size_t page = 0; page < 12; page++)
        show_mapping(pages + page * PAGE);
    show_advice(pages + 10 * PAGE, PAGE, MADV_POPULATE_READ);

    madvise(pages + 10 * PAGE, PAGE, GUARD_INSTALL + 1);
    EXPECT(mprotect(pages, SIZE, READ_WRITE) == 0 && madvise(pages, SIZE, MADV_DOFORK) == 0);
    printf("%zu filled, %d in a child\n", count_filled(pages), filled_in_child(pages));
    show_advice(pages, SIZE, MADV_KEEPONFORK);
    printf("then %d\n", filled_in_child(pages));
}

static void untouched_pages_stay_free(void)
{
    char *pages = untouched_pages();
    size_t before = memory_figure("Anonymous:");
    show_advice(pages, SIZE, MADV_WIPEONFORK);
    EXPECT(memory_figure("Anonymous:") < before + SIZE / 2);
}

static void advice_across_a_hole(void)
{
    char *pages = filled_pages();
    EXPECT(munmap(pages + 20 * PAGE, PAGE) == 0);
    show_advice(pages, SIZE, MADV_WIPEONFORK);
    show_mapping(pages + 21 * PAGE);
    show_advice(pages, SIZE, MADV_FREE);
}

static void advice_through_libc(void)
{
    __typeof__(madvise) *advise = dlsym(dlopen("libc.so.6", RTLD_NOW), "madvise");
    char *pages = filled_pages();
    EXPECT(advise(pages, SIZE, MADV_WIPEONFORK) == 0 && filled_in_child(pages) == 0);
}

static _Atomic long rounds;
static atomic_bool advised;

static void *count_in_pages(void *pages)
{
    for (; !advised; rounds++) {
        for (size_t at = 0; at < SIZE; at += PAGE) {
            volatile long *counter = (long *)((char *)pages + at);
            EXPECT(*counter == rounds);
            *counter = rounds + 1;
        }
    }
    return NULL;
}

static void no_write_is_lost(void)
{
    for (int i = 0; i < 50; i++) {
        char *pages = memset(untouched_pages(), 0, SIZE);
        rounds = 0;
        advised = false;
        pthread_t thread;
        EXPECT(pthread_create(&thread, NULL, count_in_pages, pages) == 0);
        while (!rounds)
            sched_yield();
        EXPECT(madvise(pages, SIZE, MADV_WIPEONFORK) == 0);
        for (long seen = rounds; rounds < seen + 2;)
            sched_yield();
        advised = true;
        pthread_join(thread, NULL);
    }
}

RUN_SCENARIO(SCENARIO(every_advice), SCENARIO(freed_pages_can_be_used_again),
             SCENARIO(dropped_pages_hold_zeros), SCENARIO(dropping_stops_at_a_locked_page),
             SCENARIO(guarded_pages_come_back_as_zeros), SCENARIO(wiping_keeps_all_else),
             SCENARIO(untouched_pages_stay_free), SCENARIO(advice_across_a_hole),
             SCENARIO(advice_through_libc), SCENARIO(no_write_is_lost))
