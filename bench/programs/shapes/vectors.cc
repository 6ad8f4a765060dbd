// Vectors with unused capacity. They are a program of their own, which keeps the C++ library's
// memory out of the other shapes.
#include <vector>

#include "shapes.h"

// Each column's length is just past a doubling.
static double pushed_vectors(long count)
{
    std::vector<std::vector<double>> table(count);
    for (std::vector<double> &column : table) {
        while (column.size() < 525000)
            column.push_back(1.0);
        ESCAPE(column.data());
    }
    return held_bytes();
}

static double reserved_vectors(long count)
{
    std::vector<std::vector<char>> texts(count);
    for (std::vector<char> &text : texts) {
        text.reserve(1000000);
        text.assign(24, 'x');
        ESCAPE(text.data());
    }
    return held_bytes();
}

int main(int argc, char **argv)
{
    static const shape vector_shapes[] = {
        {"pushed-vectors", pushed_vectors},
        {"reserved-vectors", reserved_vectors},
        {nullptr, nullptr},
    };
    require(run_shape(vector_shapes, argc, argv), "finding the shape");
    return 0;
}
