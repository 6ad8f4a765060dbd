#include "runtime/pools/classes.h"
#include "testsuite/unit/suite.h"

static void each_size_gets_the_smallest_class_that_holds_it(void)
{
    for (size_t size = 1; size <= LARGEST_SMALL_SIZE; size++) {
        size_t size_class = class_of(size);
        CU_ASSERT_FATAL(size_class > 0 && size_class < CLASS_COUNT);
        CU_ASSERT(class_size(size_class) >= size);
        CU_ASSERT(size_class == 1 || class_size(size_class - 1) < size);
    }
    CU_ASSERT_EQUAL(class_size(class_of(0)), ABI_GRANULE);
}

static void wide_classes_are_whole_lines_and_fill_a_span(void)
{
    for (size_t size_class = ROW_LENGTH; size_class < CLASS_COUNT; size_class++) {
        CU_ASSERT_EQUAL(class_size(size_class) % LINE_SIZE, 0);
        CU_ASSERT(SPAN_SIZE % class_size(size_class) <= SPAN_SIZE / 16);
    }
    CU_ASSERT_EQUAL(class_size(CLASS_COUNT - 1), LARGEST_SMALL_SIZE);
}

RUN_SUITE(TEST(each_size_gets_the_smallest_class_that_holds_it),
          TEST(wide_classes_are_whole_lines_and_fill_a_span))
