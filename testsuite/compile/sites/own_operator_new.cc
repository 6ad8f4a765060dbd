// remark: left new alone: the program defines it
// remark: rewrote malloc
// remark: rewrote new\[\]
// run:
#include <cstdlib>

static volatile int calls;

__attribute__((noipa)) void *operator new(std::size_t size)
{
    calls = calls + 1;
    return std::malloc(size);
}

void operator delete(void *object) noexcept
{
    std::free(object);
}

int main()
{
    for (int i = 0; i < 100; i++) {
        int *volatile one = new int;
        int *volatile many = new int[4];
        delete one; // NOLINT(clang-analyzer-unix.MismatchedDeallocator): new is replaced
        delete[] many;
    }
    return calls != 200;
}
