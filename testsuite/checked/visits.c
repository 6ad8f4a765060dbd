/* A visit may come at any point of what a heap's thread does. These stop the thread at each. */
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/heap/heap.h"
#include "testsuite/unit/suite.h"

enum { SIZE = 400, COUNT = 5 };

static void *trim(void *unused)
{
    malloc_trim(0);
    return unused;
}

/* The stack of the first such thread is used again, so later ones allocate nothing here. */
static void trim_from_another_thread(void)
{
    pthread_t thread;
    CU_ASSERT_FATAL(pthread_create(&thread, NULL, trim, NULL) == 0 &&
                    pthread_join(thread, NULL) == 0);
}

/* Leaves one object in use, in a span whose list has other blocks or none. */
static char *prepare(bool empty_list, struct free_list **list)
{
    trim_from_another_thread();
    malloc_trim(0);
    *list = &own_pool(row_class(SIZE))->list;
    char *object = malloc(SIZE);
    while (empty_list && (*list)->head != LIST_END)
        object = malloc(SIZE);
    return object;
}

static int32_t in_use_beside(const void *object)
{
    malloc_trim(0);
    return span_heap(span_at(object)) ? span_blocks_in_use(span_at(object)) : 0;
}

static void a_list_at_rest_loses_no_block(void)
{
    struct free_list *list;
    char *object = prepare(false, &list);
    trim_from_another_thread();
    CU_ASSERT(own_heap()->status == HEAP_PARKED && !list_pop(list));
    CU_ASSERT(span_blocks_in_use(span_at(object)) == 2);
    CU_ASSERT(in_use_beside(object) == 1);
    free(object);
}

static void a_pop_may_end_after_the_visit(void)
{
    struct free_list *list;
    char *object = prepare(false, &list);
    uint64_t offset = list->head;
    CU_ASSERT_FATAL(offset * list->scale < list->bound);
    trim_from_another_thread();
    struct free_block *block = (struct free_block *)(list->memory + offset);
    list->head = block->link - list->key;
    memset(block, 1, SIZE);
    CU_ASSERT(in_use_beside(object) == 2);
    CU_ASSERT(!memchr(block, 0, SIZE));
    free(block);
    free(object);
}

static void push_across_a_visit(bool empty_list)
{
    struct free_list *list;
    struct free_block *block = (void *)prepare(empty_list, &list);
    int32_t others = empty_list ? span_at(block)->carved - 1 : 0;
    CU_ASSERT_FATAL(offset_in_span(block) * list->scale < list->bound);
    trim_from_another_thread();
    *block = (struct free_block){list->key + list->head, list->key};
    list->head = offset_in_span(block);
    CU_ASSERT(in_use_beside(block) == others);
}

static void a_push_may_end_after_the_visit(void)
{
    push_across_a_visit(false);
    push_across_a_visit(true);
}

static void a_thread_inside_its_gate_is_left_alone(void)
{
    free(malloc(SIZE));
    struct heap *heap = heap_enter_own();
    lock(LOCK_UPKEEP);
    CU_ASSERT(!visit_begin(heap, false, false).heap);
    unlock(LOCK_UPKEEP);
    CU_ASSERT(heap->status == HEAP_OWNED && pool_current(own_pool(row_class(SIZE))));
    gate_leave(heap);
}

static void a_child_forked_during_a_visit_takes_another_heap(void)
{
    void *objects[COUNT];
    for (int i = 0; i < COUNT; i++)
        objects[i] = malloc(SIZE);
    struct heap *heap = own_heap();
    lock(LOCK_UPKEEP);
    struct visit visit = visit_begin(heap, false, false);
    unlock(LOCK_UPKEEP);
    CU_ASSERT_FATAL(visit.heap == heap);
    pid_t child = _Fork();
    if (child == 0) {
        alarm(20);
        for (int i = 0; i < COUNT; i++) {
            free(objects[i]);
            objects[i] = malloc(SIZE);
        }
        _exit(!own_heap() || own_heap() == heap);
    }
    visit_end(visit);
    int status = -1;
    CU_ASSERT(waitpid(child, &status, 0) == child && status == 0);
}

RUN_SUITE(TEST(a_list_at_rest_loses_no_block), TEST(a_pop_may_end_after_the_visit),
          TEST(a_push_may_end_after_the_visit), TEST(a_thread_inside_its_gate_is_left_alone),
          TEST(a_child_forked_during_a_visit_takes_another_heap))
