#include "shapes.h"

int main(int argc, char **argv)
{
    require(run_shape(buffer_shapes, argc, argv) || run_shape(lifetime_shapes, argc, argv) ||
                run_shape(thread_shapes, argc, argv),
            "finding the shape");
    return 0;
}
