/* glibc's functions for asking and tuning describe and steer the runtime's heap. */
#include <errno.h>
#include <malloc.h>

#include "chains.h"

static bool is_near(size_t figure, size_t expected)
{
    return figure + MIB > expected && figure < expected + MIB;
}

static void mallinfo2_follows_the_heap(void)
{
    void *chain = allocate_chain(7 * MIB, 128);
    void *mapped = malloc(40 * MIB);
    struct mallinfo2 info = mallinfo2();
    EXPECT(is_near(info.uordblks, 7 * MIB) && is_near(info.fordblks, 0));
    EXPECT(info.hblks == 1 && is_near(info.hblkhd, 40 * MIB));
    free(mapped);
    chain = thin_chain(chain, 4);
    info = mallinfo2();
    EXPECT(is_near(info.uordblks, 7 * MIB / 4) && is_near(info.fordblks, 21 * MIB / 4));
    EXPECT(info.arena == info.uordblks + info.fordblks && is_near(info.keepcost, 0) && !info.hblks);
    free_chain(chain);
    EXPECT(is_near(mallinfo2().keepcost, 7 * MIB));
    malloc_trim(0);
    EXPECT(is_near(mallinfo2().arena, 0));
}

static void *produce(void)
{
    return allocate_chain(8 * MIB, 128);
}

static void what_is_freed_for_another_thread_is_not_in_use(void)
{
    void *chain = in_idle_thread(produce);
    EXPECT(is_near(mallinfo2().uordblks, 8 * MIB));
    free_chain(chain);
    EXPECT(is_near(mallinfo2().uordblks, 0));
}

/* The number that follows the last `label`. */
static size_t figure_after(const char *text, const char *label)
{
    const char *last = NULL;
    for (const char *found = text; (found = strstr(found, label)); found++)
        last = found;
    EXPECT(last);
    return strtoul(last + strlen(label), NULL, 10);
}

static void the_printed_forms_agree(void)
{
    produce();
    void *mapped = malloc(40 * MIB);
    static char text[4096];
    FILE *real = stderr;
    stderr = fmemopen(text, sizeof text, "w");
    malloc_stats();
    int refused = malloc_info(1, stderr), result = malloc_info(0, stderr);
    fclose(stderr);
    stderr = real;
    free(mapped);
    EXPECT(refused == EINVAL && result == 0);
    EXPECT(is_near(figure_after(text, "in use bytes     ="), 48 * MIB));
    EXPECT(figure_after(text, "max mmap regions =") == 1);
    EXPECT(is_near(figure_after(text, "<system type=\"current\" size=\""), 8 * MIB));
    EXPECT(is_near(figure_after(text, "<total type=\"mmap\" count=\"1\" size=\""), 40 * MIB));
    EXPECT(strstr(text, "<malloc version=\"1\">\n") && strstr(text, "</malloc>\n"));
}

static void *print_while_cancelled(void *unused)
{
    pthread_cancel(pthread_self());
    malloc_stats();
    return unused;
}

static void malloc_stats_is_no_cancellation_point(void)
{
    EXPECT(freopen("/dev/null", "w", stderr) && setvbuf(stderr, NULL, _IONBF, 0) == 0);
    pthread_t thread;
    void *result = NULL;
    EXPECT(pthread_create(&thread, NULL, print_while_cancelled, NULL) == 0);
    EXPECT(pthread_join(thread, &result) == 0 && result != PTHREAD_CANCELED);
}

static void a_low_trim_threshold_keeps_little(void)
{
    EXPECT(mallopt(M_TRIM_THRESHOLD, 128 * 1024));
    size_t before = resident();
    free_chain(allocate_chain(20 * MIB, 128));
    free_chain(allocate_chain(20 * MIB, 20000));
    EXPECT(resident() < before + 3 * MIB);
}

static void a_high_trim_threshold_keeps_all(void)
{
    EXPECT(mallopt(M_TRIM_THRESHOLD, -1));
    free_chain(allocate_chain(100 * MIB, 128));
    EXPECT(resident() > 100 * MIB);
}

static bool gets_a_mapping(size_t size)
{
    void *object = malloc(size);
    bool is_mapped = mallinfo2().hblks == 1;
    free(object);
    return is_mapped;
}

static void the_mmap_threshold_decides(void)
{
    EXPECT(mallopt(M_MMAP_THRESHOLD, 4 * MIB) && !gets_a_mapping(3 * MIB));
    EXPECT(mallopt(M_MMAP_THRESHOLD, 16 * 1024));
    for (int round = 0; round < 2; round++)
        EXPECT(gets_a_mapping(20000));
}

/* In a process with threads, a freed block serves a smaller request. */
static void equal_requests_have_equal_usable_sizes(void)
{
    in_idle_thread(produce);
    for (size_t size = 9000; size < 100000; size += 7000) {
        void *first = malloc(size);
        free(malloc(size + size / 5));
        char *second = malloc(size);
        EXPECT(malloc_usable_size(second) == malloc_usable_size(first));
        free(first);
        size_t larger = size + size / 6;
        second = realloc(memset(second, 's', size), larger);
        EXPECT(second && malloc_usable_size(second) >= larger && second[size - 1] == 's');
        free(second);
    }
}

RUN_SCENARIO(SCENARIO(equal_requests_have_equal_usable_sizes), SCENARIO(mallinfo2_follows_the_heap),
             SCENARIO(what_is_freed_for_another_thread_is_not_in_use),
             SCENARIO(the_printed_forms_agree), SCENARIO(malloc_stats_is_no_cancellation_point),
             SCENARIO(a_low_trim_threshold_keeps_little), SCENARIO(a_high_trim_threshold_keeps_all),
             SCENARIO(the_mmap_threshold_decides))
