/* Large blocks and their pages. What a program does to those ends with the block, wherever glibc
 * unmaps it. */
#include <malloc.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/callsite.h"
#include "testsuite/allocator/expect.h"

#pragma weak malloc_with_data

enum { LATER = 6 };

static char *allocate(size_t size, bool cold)
{
    char *volatile object =
        cold && malloc_with_data ? CALLSITE_MALLOC(size, CALLSITE_COLD) : malloc(size);
    EXPECT(object);
    return object;
}

static void treat(char *object, size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = object + page - (uintptr_t)object % page;
    size_t third = (size - page) / page / 3 * page;
    EXPECT(madvise(pages, third, MADV_DONTFORK) == 0);
    EXPECT(madvise(pages + third, third, MADV_WIPEONFORK) == 0);
    EXPECT(mprotect(pages + 2 * third, third, PROT_READ) == 0);
}

static void expect_later_objects_whole(size_t size, bool cold)
{
    char *later[LATER];
    for (int i = 0; i < LATER; i++)
        later[i] = memset(allocate(size / (i % 3 + 1), cold), 7, size / (i % 3 + 1));
    pid_t child = fork();
    for (int i = 0; child == 0 && i < LATER; i++) {
        for (size_t at = 0; at < size / (i % 3 + 1); at += 1000)
            EXPECT(later[i][at] == 7);
    }
    if (child == 0)
        _exit(0);
    int status = 0;
    EXPECT(waitpid(child, &status, 0) == child && status == 0);
    if (cold && malloc_with_data)
        EXPECT(is_cold(later[0]) && is_cold(later[0] + size - 1) && is_cold(later[LATER - 1]));
    for (int i = 0; i < LATER; i++)
        free(later[i]);
}

static void treat_and_free(size_t size, bool cold)
{
    char *object = allocate(size, cold);
    treat(object, size);
    free(object);
    expect_later_objects_whole(size, cold);
}

static void ordinary_blocks(void)
{
    treat_and_free(300000, false);
    treat_and_free(3 * MIB, false);
}

static void cold_blocks(void)
{
    treat_and_free(300000, true);
    treat_and_free(3 * MIB, true);
}

static void an_aligned_block(void)
{
    char *object = aligned_alloc(MIB, MIB);
    treat(object, MIB);
    free(object);
    expect_later_objects_whole(MIB, false);
}

static void a_threshold_set_by_mallopt(void)
{
    EXPECT(mallopt(M_MMAP_THRESHOLD, 200000));
    for (int round = 0; round < 6; round++)
        treat_and_free(900000, round % 2);
}

/* A wrapper that allocates, as a tracer's does. glibc's allocator never calls it. */
void *mmap(void *address, size_t size, int protection, int flags, int descriptor, off_t offset)
{
    static __thread bool inside;
    if (!inside) {
        inside = true;
        allocate(50000, false);
        inside = false;
    }
    return (void *)syscall(SYS_mmap, address, size, protection, flags, descriptor, offset);
}

static void a_wrapper_of_mmap_allocates(void)
{
    for (int i = 0; i < 500; i++)
        allocate(20000, i % 2);
}

static void a_shrunk_block_gives_back_the_rest(void)
{
    char *volatile object = memset(allocate(60 * MIB, false), 1, 60 * MIB);
    size_t before = memory_figure("Anonymous:");
    object = realloc(object, 40 * MIB);
    EXPECT(memory_figure("Anonymous:") < before - 18 * MIB);
}

static void growing_in_turn_seldom_copies(void)
{
    for (int cold = 0; malloc_with_data && cold < 2; cold++) {
        free(allocate(8 * MIB, false));
        char *objects[2] = {allocate(10000, cold), allocate(10000, cold)};
        int moves = 0;
        for (size_t size = 10000; size < 2 * MIB; size += 1000) {
            for (int i = 0; i < 2; i++) {
                uintptr_t before = (uintptr_t)objects[i];
                EXPECT(objects[i] = realloc(objects[i], size));
                moves += (uintptr_t)objects[i] != before;
            }
        }
        EXPECT(moves < 100);
    }
}

RUN_SCENARIO(SCENARIO(a_wrapper_of_mmap_allocates), SCENARIO(a_shrunk_block_gives_back_the_rest),
             SCENARIO(growing_in_turn_seldom_copies), SCENARIO(ordinary_blocks),
             SCENARIO(cold_blocks), SCENARIO(an_aligned_block),
             SCENARIO(a_threshold_set_by_mallopt))
