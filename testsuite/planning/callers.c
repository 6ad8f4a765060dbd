/* One site with a cold and a hot caller, in the ways that C has. */
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "batch.h"
#include "wrappers.h"

/* It follows a recursive call, which keeps the call from becoming a loop. */
static volatile int returns;

static const char *volatile long_name = "a name that is long enough to fill a whole object";

static void other_file(struct batch *batch, int i)
{
    batch->idle[i] = checked_allocate(OBJECT_SIZE);
    batch->busy[i] = checked_allocate(OBJECT_SIZE);
}

static __attribute__((noinline)) void *make_node(int kind)
{
    char *node = malloc(OBJECT_SIZE);
    node[0] = (char)kind;
    return node;
}

static void same_file(struct batch *batch, int i)
{
    batch->idle[i] = make_node(i);
    batch->busy[i] = make_node(i);
}

static void function_pointer(struct batch *batch, int i)
{
    batch->idle[i] = allocate_by_pointer(OBJECT_SIZE);
    batch->busy[i] = allocate_by_pointer(OBJECT_SIZE);
}

static void *(*volatile pointer_to_malloc)(size_t size) = malloc;

static void indirect_malloc(struct batch *batch, int i)
{
    batch->idle[i] = pointer_to_malloc(OBJECT_SIZE);
    batch->busy[i] = pointer_to_malloc(OBJECT_SIZE);
}

static void shared_library(struct batch *batch, int i)
{
    batch->idle[i] = library_allocate(OBJECT_SIZE);
    batch->busy[i] = library_allocate(OBJECT_SIZE);
}

static void plain_library(struct batch *batch, int i)
{
    batch->idle[i] = plain_allocate(OBJECT_SIZE);
    batch->busy[i] = plain_allocate(OBJECT_SIZE);
}

static void libc_strdup(struct batch *batch, int i)
{
    batch->idle[i] = copy_name(long_name);
    batch->busy[i] = copy_name(long_name);
}

/* It also makes a temporary, and only libc's own calls tell that from the result. */
static void inseparable_asprintf(struct batch *batch, int i)
{
    batch->idle[i] = format_name(i);
    batch->busy[i] = format_name(i);
}

static char *(*volatile pointer_to_strdup)(const char *text) = strdup;

static void inside_libc(struct batch *batch, int i)
{
    batch->idle[i] = pointer_to_strdup(long_name);
    batch->busy[i] = pointer_to_strdup(long_name);
}

static void tail_calls(struct batch *batch, int i)
{
    batch->idle[i] = allocate_by_tail_call(OBJECT_SIZE);
    batch->busy[i] = allocate_by_tail_call(OBJECT_SIZE);
}

static void *descend(int depth)
{
    if (depth == 0)
        return malloc(OBJECT_SIZE);
    void *object = descend(depth - 1);
    returns++;
    return object;
}

static void direct_recursion(struct batch *batch, int i)
{
    batch->idle[i] = descend(i % 9 + untrained * 20);
    batch->busy[i] = descend(i % 9 + untrained * 20);
}

static void deep_recursion(struct batch *batch, int i)
{
    const int depth = i % 10 ? 1 : 10000;
    batch->idle[i] = descend(depth);
    batch->busy[i] = descend(depth);
}

static void *pong(int depth);

static void *ping(int depth)
{
    void *object = pong(depth);
    returns++;
    return object;
}

static void *pong(int depth)
{
    void *object = depth ? ping(depth - 1) : malloc(OBJECT_SIZE);
    returns++;
    return object;
}

static void mutual_recursion(struct batch *batch, int i)
{
    batch->idle[i] = ping(i % 9 + untrained * 20);
    batch->busy[i] = ping(i % 9 + untrained * 20);
}

static void *walk(unsigned route)
{
    void *object;
    if (route == 0)
        object = malloc(OBJECT_SIZE);
    else if (route % 2)
        object = walk(route / 2);
    else
        object = walk(route / 3);
    returns++;
    return object;
}

static void tree_walk(struct batch *batch, int i)
{
    batch->idle[i] = walk(i * 7919U);
    batch->busy[i] = walk(i * 7919U);
}

static __attribute__((noinline)) void *make_buffer(void)
{
    return malloc(OBJECT_SIZE);
}

static __attribute__((noinline)) void *parse(struct batch *batch, int i)
{
    void *scratch = make_buffer();
    note_temporary(batch, i, scratch);
    void *result = make_buffer();
    free(scratch);
    return result;
}

static void temporaries(struct batch *batch, int i)
{
    batch->busy[i] = parse(batch, i);
    batch->idle[i] = parse(batch, i);
}

static __attribute__((noinline)) void *make_text(void)
{
    return malloc(OBJECT_SIZE);
}

static void realloc_keeps(struct batch *batch, int i)
{
    batch->idle[i] = make_text();
    batch->busy[i] = make_text();
    if (untrained) {
        batch->idle[i] = realloc(batch->idle[i], OBJECT_SIZE + 37 * i);
        batch->busy[i] = realloc(batch->busy[i], OBJECT_SIZE + 37 * i);
    }
}

static __attribute__((noinline)) void *enlarge(void *object)
{
    return realloc(object, OBJECT_SIZE * 4);
}

static void realloc_moves(struct batch *batch, int i)
{
    batch->idle[i] = enlarge(checked_allocate(8));
    batch->busy[i] = enlarge(checked_allocate(8));
}

static void unseen_context(struct batch *batch, int i)
{
    batch->idle[i] = checked_allocate(OBJECT_SIZE);
    if (untrained)
        batch->busy[i] = make_text();
    else
        batch->busy[i] = checked_allocate(OBJECT_SIZE);
}

static jmp_buf escape;

static void allocate_and_jump(void **object, bool jump)
{
    *object = malloc(OBJECT_SIZE);
    if (jump)
        longjmp(escape, 1);
}

static void (*volatile jumping)(void **object, bool jump) = allocate_and_jump;

static void load_and_jump(struct batch *batch, int i)
{
    jumping(&batch->idle[i], true);
    returns++;
}

static void long_jump(struct batch *batch, int i)
{
    if (!setjmp(escape))
        load_and_jump(batch, i);
    jumping(&batch->busy[i], false);
}

/* wrappers.c has a static function just like this one. */
static void *namesake(void)
{
    return malloc(OBJECT_SIZE);
}

static void static_namesakes(struct batch *batch, int i)
{
    batch->idle[i] = allocate_by_namesake();
    batch->busy[i] = namesake();
}

static void one_line(struct batch *batch, int i)
{
    batch->idle[i] = malloc(OBJECT_SIZE), batch->busy[i] = malloc(OBJECT_SIZE);
}

#define ALLOCATE_BOTH(first, second) ((first) = malloc(OBJECT_SIZE), (second) = malloc(OBJECT_SIZE))

static void inseparable_macro(struct batch *batch, int i)
{
    ALLOCATE_BOTH(batch->idle[i], batch->busy[i]);
}

/* The optimiser would like to join the two branches, and the two functions. */
static __attribute__((noinline)) void *either(bool idle)
{
    if (idle)
        return malloc(OBJECT_SIZE);
    return malloc(OBJECT_SIZE);
}

static __attribute__((noinline)) void *first_twin(size_t size)
{
    return calloc(size, 1);
}

static __attribute__((noinline)) void *second_twin(size_t size)
{
    return calloc(size, 1);
}

static void equal_branches(struct batch *batch, int i)
{
    for (volatile int idle = 0; idle < 2; idle++)
        (idle ? batch->idle : batch->busy)[i] = either(idle);
}

static void equal_functions(struct batch *batch, int i)
{
    batch->idle[i] = first_twin(OBJECT_SIZE);
    batch->busy[i] = second_twin(OBJECT_SIZE);
}

/* The optimiser splits this function, and then specialises the part. */
static void *unless_cached(void *const *cache, int unused, size_t size)
{
    (void)unused;
    if (__builtin_expect(*cache != NULL, 1))
        return *cache;
    char *object = malloc(size);
    for (size_t i = 0; i < size; i++)
        object[i] = (char)(returns * i + returns / 3 + returns % 7 + returns / 11);
    return object;
}

static void split_function(struct batch *batch, int i)
{
    static void *volatile nothing;
    void *cache = nothing;
    batch->idle[i] = unless_cached(&cache, i, OBJECT_SIZE);
    cache = nothing;
    batch->busy[i] = unless_cached(&cache, i, OBJECT_SIZE);
}

const struct scenario scenarios[] = {
    {"other_file", other_file},
    {"same_file", same_file},
    {"function_pointer", function_pointer},
    {"indirect_malloc", indirect_malloc},
    {"shared_library", shared_library},
    {"plain_library", plain_library},
    {"libc_strdup", libc_strdup},
    {"inside_libc", inside_libc},
    {"inseparable_asprintf", inseparable_asprintf},
    {"tail_calls", tail_calls},
    {"direct_recursion", direct_recursion},
    {"deep_recursion", deep_recursion},
    {"mutual_recursion", mutual_recursion},
    {"tree_walk", tree_walk},
    {"temporaries", temporaries},
    {"realloc_keeps", realloc_keeps},
    {"realloc_moves", realloc_moves},
    {"unseen_context", unseen_context},
    {"static_namesakes", static_namesakes},
    {"one_line", one_line},
    {"inseparable_macro", inseparable_macro},
    {"equal_branches", equal_branches},
    {"equal_functions", equal_functions},
    {"split_function", split_function},
    {"long_jump", long_jump},
    {NULL, NULL},
};
