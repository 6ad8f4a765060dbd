/* The walk accepts a heap that has spans in every state, and rejects it after each kind of damage
 * to its bookkeeping. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/heap/heap.h"
#include "runtime/pools/check.h"
#include "testsuite/unit/suite.h"

enum { SIZE = 400, COUNT = 16 * SPAN_SIZE / SIZE };

static void *objects[COUNT];
static struct heap *heap;
static struct pool *pool;
static struct span *current, *full, *partial, *sparse, *spare, *with_returned;

static void free_in(const struct span *span, size_t count)
{
    for (size_t i = 0; i < COUNT && count; i++) {
        if (objects[i] && span_at(objects[i]) == span) {
            free(objects[i]);
            objects[i] = NULL;
            count--;
        }
    }
}

static void *free_from_another_thread(void *unused)
{
    free_in(with_returned, 3);
    return unused;
}

static struct span *nth_span(size_t n)
{
    return span_at(objects[n * (SPAN_SIZE / SIZE) + SPAN_SIZE / SIZE / 2]);
}

static void build_heap(void)
{
    for (size_t i = 0; i < COUNT; i++)
        objects[i] = malloc(SIZE);
    heap = own_heap();
    full = nth_span(1);
    partial = nth_span(2);
    spare = nth_span(5);
    sparse = nth_span(7);
    with_returned = nth_span(6);
    pool = full->pool;
    current = pool_current(pool);
    free_in(full, 1);
    for (size_t n = 2; n <= 4; n++)
        free_in(nth_span(n), SPAN_SIZE / SIZE / 4);
    pthread_t thread;
    CU_ASSERT_FATAL(pthread_create(&thread, NULL, free_from_another_thread, NULL) == 0);
    CU_ASSERT_FATAL(pthread_join(thread, NULL) == 0);
    free_in(sparse, SPAN_SIZE / SIZE - 2);
    free_in(spare, COUNT);
    free_in(current, 2);

    CU_ASSERT_FATAL(full->state == SPAN_FULL && partial->state == SPAN_PARTIAL &&
                    sparse->state == SPAN_SPARSE && *current->list != LIST_END);
    CU_ASSERT_FATAL(!spare->owner && spare->pool && span_returns(with_returned)->batch &&
                    heap->inbox);
}

static struct free_block *first_free(const struct span *span)
{
    return (struct free_block *)(span_memory(span) + span->free);
}

#define EACH_DAMAGE(X)                                                                             \
    X(partial->countdown++)                                                                        \
    X(sparse->floor++)                                                                             \
    X(sparse->state = SPAN_HOLLOW)                                                                 \
    X(sparse->owner |= (uintptr_t)2 << MISSING_SHIFT)                                              \
    X(heap->shelves[pool->home].sparse = 0)                                                        \
    X(heap->shelved_count++)                                                                       \
    X(full->countdown++)                                                                           \
    X(full->carved--)                                                                              \
    X(pool->span_count++)                                                                          \
    X(heap->span_count--)                                                                          \
    X(heap->spare_count[ORDINARY]++)                                                               \
    X(partial->free = first_free(partial)->link - partial->key)                                    \
    X(first_free(partial)->link = partial->key + partial->free)                                    \
    X(first_free(partial)->link = first_free(full)->link)                                          \
    X(first_free(partial)->link += ABI_GRANULE)                                                    \
    X(first_free(partial)->stamp = 0)                                                              \
    X(full->bound++)                                                                               \
    X(pool->list.key++)                                                                            \
    X(pool->list.bound = 0)                                                                        \
    X(current->free = *current->list)                                                              \
    X(partial->list = current->list)                                                               \
    X(heap->table[ROW_COLD + 1].list = pool->list)                                                 \
    X(full->owner += LINE_SIZE)                                                                    \
    X(full->owner++)                                                                               \
    X(full->owner = 0)                                                                             \
    X(full->pool = &heap->table[ROW_COLD + 1])                                                     \
    X(spare->owner = (uintptr_t)heap)                                                              \
    X(full->block_size += ABI_GRANULE)                                                             \
    X(full->state = SPAN_PARTIAL)                                                                  \
    X(pool->list = (struct free_list){0})                                                          \
    X(pool->partial = 0)                                                                           \
    X(partial->previous = span_number(partial))                                                    \
    X(partial->next = span_number(full))                                                           \
    X(heap->spare[ORDINARY] = 0; heap->spare_count[ORDINARY] = 0)                                  \
    X(heap->used_pools = NULL)                                                                     \
    X(heap->inbox = span_number(full))                                                             \
    X(span_returns(with_returned)->batch += (union batch){.count = 1}.word)                        \
    X(heap->batches_waiting = 1)

/* Returns true in a child, which is to do the damage. The parent sees that the walk then fails. */
static bool try_in_child(const char *damage)
{
    int ends[2];
    CU_ASSERT_FATAL(pipe(ends) == 0);
    pid_t child = fork();
    if (child == 0)
        return dup2(ends[1], STDERR_FILENO) >= 0;
    close(ends[1]);
    char message[512] = "";
    int status = 0;
    CU_ASSERT_FATAL(read(ends[0], message, sizeof message - 1) >= 0 &&
                    waitpid(child, &status, 0) == child);
    close(ends[0]);
    /* stdio would allocate, and take the spare span. */
    kernel_print_texts((const char *[4]){"after ", damage, ": ", message});
    CU_ASSERT(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT &&
              strstr(message, "check failed"));
    return false;
}

#define TRY(damage)                                                                                \
    if (try_in_child(#damage)) {                                                                   \
        damage;                                                                                    \
        check_heap(heap);                                                                          \
        _exit(0);                                                                                  \
    }

static void the_walk_finds_each_damage(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    build_heap();
    check_heap(heap);
    EACH_DAMAGE(TRY)
}

RUN_SUITE(TEST(the_walk_finds_each_damage))
