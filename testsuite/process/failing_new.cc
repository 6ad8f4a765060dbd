// Asks each kind of operator new for too much.
#include <exception>
#include <new>
#include <vector>

#include "testsuite/allocator/expect.h"

static volatile size_t too_much = SIZE_MAX / 4;
static void *volatile object;
static int handled;

template <typename Call> static bool throws(Call call)
{
    try {
        object = call();
    } catch (const std::bad_alloc &) {
        return true;
    }
    return false;
}

static void handle_once()
{
    handled++;
    std::set_new_handler(nullptr);
}

struct refusal : std::bad_alloc {
    ~refusal() override
    {
        handled++;
    }
};

extern "C" void fail_every_new()
{
    const std::align_val_t alignment{256};
    std::set_new_handler(handle_once);
    EXPECT(throws([] { return operator new(too_much); }) && handled == 1);
    EXPECT(throws([=] { return operator new[](too_much, alignment); }));
    EXPECT(throws([] { return new std::vector<char>(too_much); }));
    EXPECT(!(object = operator new[](too_much, std::nothrow)));
    EXPECT(!(object = operator new(too_much, alignment, std::nothrow)));

    std::set_new_handler([] { throw refusal(); });
    EXPECT(!(object = operator new(too_much, std::nothrow)) && handled == 2);
    EXPECT(std::uncaught_exceptions() == 0 && !std::current_exception());
    std::set_new_handler(nullptr);
}
