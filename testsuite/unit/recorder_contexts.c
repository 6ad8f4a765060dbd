#include <stdlib.h>
#include <string.h>

#include "runtime/recorder/unwind/contexts.h"
#include "testsuite/unit/suite.h"

enum { LONGEST = 200 };

static struct contexts contexts;

/* Each letter is a call, outermost first. */
static uint32_t node_of(const char *stack)
{
    uint32_t node = 0;
    for (; *stack; stack++)
        node = contexts_step(&contexts, node, (unsigned char)*stack);
    return node;
}

static const char *path_of(uint32_t node)
{
    static char text[LONGEST + 1];
    char *at = text + LONGEST;
    for (; node; node = contexts.nodes.items[node].parent)
        *--at = (char)contexts.nodes.items[node].call;
    return at;
}

static void cycles_keep_their_ends(void)
{
    CU_ASSERT_STRING_EQUAL(path_of(node_of("mabz")), "mabz");
    CU_ASSERT_STRING_EQUAL(path_of(node_of("maaaaaaaz")), "maaz");
    CU_ASSERT_STRING_EQUAL(path_of(node_of("mabababaz")), "mabbaz");
    CU_ASSERT_EQUAL(node_of("mabababaz"), node_of("mabababababaz"));
}

static void random_stacks_match_the_definition(void)
{
    unsigned seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        char stack[LONGEST + 1] = {0};
        char expected[LONGEST + 1] = {0};
        const int depth = 1 + rand_r(&seed) % LONGEST;
        const int calls = 1 + rand_r(&seed) % 6;
        for (int i = 0; i < depth; i++)
            stack[i] = (char)('a' + rand_r(&seed) % calls);
        for (int i = 0, kept = 0; i < depth; i++)
            if (strchr(stack, stack[i]) == stack + i || strrchr(stack, stack[i]) == stack + i)
                expected[kept++] = stack[i];
        CU_ASSERT_STRING_EQUAL(path_of(node_of(stack)), expected);
    }
}

static void depth_adds_no_nodes(void)
{
    uint32_t node = node_of("xyxyxy");
    const size_t before = contexts.nodes.count;
    for (int i = 0; i < 100000; i++)
        node = contexts_step(&contexts, node, "xy"[i % 2]);
    CU_ASSERT_EQUAL(contexts.nodes.count, before);
}

static void a_context_has_one_tally(void)
{
    const uint32_t tally = contexts_tally(&contexts, node_of("pq"));
    CU_ASSERT_NOT_EQUAL(tally, 0);
    CU_ASSERT_EQUAL(contexts_tally(&contexts, node_of("pq")), tally);
    CU_ASSERT_NOT_EQUAL(contexts_tally(&contexts, node_of("qp")), tally);
    CU_ASSERT_EQUAL(contexts_tally(&contexts, 0), 0);
}

RUN_SUITE(TEST(cycles_keep_their_ends), TEST(random_stacks_match_the_definition),
          TEST(depth_adds_no_nodes), TEST(a_context_has_one_tally))
