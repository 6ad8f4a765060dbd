// flags: -O0 -std=c++17
// flags: -O2 -std=c++17 -g -fcompare-debug
// flags: -O2 -std=c++17 -fnon-call-exceptions -fno-pie -no-pie
// flags: -O3 -std=c++17 -flto
// remark-count: 8 rewrote (aligned )?(nothrow )?new
// run:
#include <cassert>
#include <cstdint>
#include <new>

namespace
{

constexpr std::align_val_t wide{128};
int handled;
int unwound;

struct witness {
    ~witness()
    {
        unwound++;
    }
};

__attribute__((noipa)) void *allocate(int form, std::size_t size)
{
    witness present;
    switch (form) {
    case 0:
        return operator new(size);
    case 1:
        return operator new[](size);
    case 2:
        return operator new(size, wide);
    case 3:
        return operator new[](size, wide);
    case 4:
        return operator new(size, std::nothrow);
    case 5:
        return operator new[](size, std::nothrow);
    case 6:
        return operator new(size, wide, std::nothrow);
    default:
        return operator new[](size, wide, std::nothrow);
    }
}

__attribute__((noipa)) void release(int form, void *object)
{
    switch (form % 4) {
    case 0:
        return operator delete(object);
    case 1:
        return operator delete[](object);
    case 2:
        return operator delete(object, wide);
    default:
        return operator delete[](object, wide);
    }
}

void exhaust(int form)
{
    handled = unwound = 0;
    std::set_new_handler([] {
        handled++;
        std::set_new_handler(nullptr);
    });
    try {
        assert(!allocate(form, SIZE_MAX / 4) && form >= 4);
    } catch (const std::bad_alloc &) {
        assert(form < 4);
    }
    assert(handled == 1 && unwound == 1);
}

} // namespace

int main()
{
    for (int form = 0; form < 8; form++) {
        for (std::size_t size = 0; size < 600; size++) {
            void *object = allocate(form, size);
            assert(object && reinterpret_cast<std::uintptr_t>(object) % (form & 2 ? 128 : 16) == 0);
            release(form, object);
        }
        exhaust(form);
    }
}
