/* Checks the code that the plugin emits against the model runtime. */
#include <cassert>
#include <cstdlib>
#include <new>

#include "testsuite/plugin/model_runtime.h"

/* Not inferred to be wrappers, because they publish their results. */
#define SITE __attribute__((noipa)) static

static void *volatile last;
static int plain_deletes;

/* The link's --wrap sends the original call here. */
extern "C" void __wrap__ZdlPvm(void *, std::size_t)
{
    plain_deletes++;
}

SITE void constant(void *volatile *place)
{
    *place = operator new(40);
}
SITE void variable(void *volatile *place, std::size_t size)
{
    *place = std::malloc(size);
}
SITE void release(void *object)
{
    operator delete(object, 40); // NOLINT(clang-analyzer-cplusplus.NewDelete): on purpose
}

__attribute__((noipa, malloc)) static void *wrapper(std::size_t size)
{
    assert(model.depth == 1);
    if (size == 0)
        throw 1;
    return std::malloc(size);
}

static void allocation_is_inline()
{
    for (int i = 0; i < 32; i++) {
        void *next = model_head(0, 40);
        constant(&last);
        assert(!next || last == next);
    }
    assert(model.calls == 2);
    assert(model.callee == reinterpret_cast<void *>(static_cast<void *(*)(size_t)>(operator new)));
}

static void size_selects_the_list()
{
    static const std::size_t sizes[] = {1, 16, 17, 497, 512};
    for (std::size_t size : sizes) {
        variable(&last, size);
        void *next = model_head(0, size);
        int calls = model.calls;
        variable(&last, size);
        assert(last == next && model.calls == calls);
    }
    int calls = model.calls;
    variable(&last, 513);
    assert(last && model.calls == calls + 1);
    std::free(last);
}

static void release_stays_in_its_window()
{
    void *volatile first = nullptr;
    constant(&first);
    constant(&last);
    release(first);
    assert(model.bindings == 1 && plain_deletes == 1);
    release(last);
    assert(model_head(0, 40) == last && plain_deletes == 1);

    /* The head itself, another window, and null. */
    release(last);
    release(static_cast<char *>(last) + 32768);
    release(nullptr);
    assert(model_head(0, 40) == last && plain_deletes == 4 && model.bindings == 1);
}

SITE void without_handler(std::size_t size)
{
    last = wrapper(size);
}

SITE void with_other_handler(std::size_t size)
{
    try {
        last = wrapper(size);
    } catch (float) {
        std::abort();
    }
}

SITE void with_cleanup(std::size_t size)
{
    struct check {
        ~check()
        {
            assert(model.depth == 0);
        }
    } on_exit;
    last = wrapper(size);
}

static void context_is_always_left(void (*caller)(std::size_t))
{
    void **other_slot = model.wrapper_slot;
    caller(24);
    void *next = model_head(1, 24);
    caller(24);
    assert(last == next && model.depth == 0 && model.wrapper_slot != other_slot);
    try {
        caller(0);
        std::abort();
    } catch (int) {
        assert(model.depth == 0);
    }
}

int main()
{
    allocation_is_inline();
    size_selects_the_list();
    release_stays_in_its_window();
    context_is_always_left(without_handler);
    context_is_always_left(with_other_handler);
    context_is_always_left(with_cleanup);
}
