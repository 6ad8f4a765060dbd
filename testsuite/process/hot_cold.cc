// The calls that Clang's MemProf makes.
#include <initializer_list>
#include <new>

#include "testsuite/allocator/expect.h"

enum class __hot_cold_t : uint8_t {};
void *operator new(size_t, __hot_cold_t);
void *operator new[](size_t, __hot_cold_t);
void *operator new(size_t, const std::nothrow_t &, __hot_cold_t) noexcept;
void *operator new[](size_t, const std::nothrow_t &, __hot_cold_t) noexcept;
void *operator new(size_t, std::align_val_t, __hot_cold_t);
void *operator new[](size_t, std::align_val_t, __hot_cold_t);
void *operator new(size_t, std::align_val_t, const std::nothrow_t &, __hot_cold_t) noexcept;
void *operator new[](size_t, std::align_val_t, const std::nothrow_t &, __hot_cold_t) noexcept;

int main()
{
    const std::align_val_t alignment{128};
    for (int value : {0, 1, 128, 222, 254}) {
        auto hint = static_cast<__hot_cold_t>(value);
        void *objects[] = {operator new(24, hint),
                           operator new[](24, hint),
                           operator new(24, std::nothrow, hint),
                           operator new[](24, std::nothrow, hint),
                           operator new(24, alignment, hint),
                           operator new[](24, alignment, hint),
                           operator new(24, alignment, std::nothrow, hint),
                           operator new[](24, alignment, std::nothrow, hint)};
        for (int form = 0; form < 8; form++) {
            EXPECT(is_cold(objects[form]) == (value < 128));
            EXPECT(reinterpret_cast<uintptr_t>(objects[form]) % (form < 4 ? 16 : 128) == 0);
        }
    }
    EXPECT(!operator new (SIZE_MAX / 2, std::nothrow, __hot_cold_t{1}));
    return 0;
}
