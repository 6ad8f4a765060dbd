// Prints what operator new and delete do. With -DREPLACE=1 the program replaces the two basic
// forms, with -DREPLACE=2 only the array forms, and with -DREPLACE=3 only delete.
// -DONLY_REPLACEMENTS leaves main to another module.
#include <dlfcn.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>

#ifndef REPLACE
#define REPLACE 0
#endif

extern long news, deletes;

#if REPLACE || !defined(REPLACED_ELSEWHERE)
long news, deletes;
#endif

#if REPLACE == 1
void *operator new(std::size_t size)
{
    news++;
    void *object = std::malloc(size);
    return object ? object : throw std::bad_alloc();
}
#endif

#if REPLACE == 1 || REPLACE == 3
void operator delete(void *object) noexcept
{
    deletes++;
    std::free(object);
}
#elif REPLACE == 2
void *operator new[](std::size_t size)
{
    news++;
    return operator new(size);
}

void operator delete[](void *object) noexcept
{
    deletes++;
    operator delete(object);
}
#endif

#ifndef ONLY_REPLACEMENTS
namespace
{

struct small {
    long value[3];
};

struct alignas(256) aligned {
    char value;
};

template <typename type> type *escape(type *object)
{
    type *volatile copy = object;
    return copy;
}

void use_every_form()
{
    delete escape(new small);
    delete[] escape(new small[5]);
    delete escape(new (std::nothrow) small);
    delete[] escape(new (std::nothrow) small[5]);
    delete[] escape(new std::string[2]{std::string(100, 'x')});
    aligned *objects[] = {new aligned, new (std::nothrow) aligned, new aligned[3]};
    for (aligned *object : objects) {
        if (reinterpret_cast<std::uintptr_t>(escape(object)) % alignof(aligned))
            std::puts("misaligned");
    }
    delete objects[0];
    delete objects[1];
    delete[] objects[2];
}

int handler_calls;

void give_up_third_time()
{
    if (++handler_calls % 3 == 0)
        std::set_new_handler(nullptr);
}

void run_out_of_memory()
{
    volatile std::size_t vast = std::size_t{1} << 60;
    std::set_new_handler(give_up_third_time);
    try {
        delete[] escape(new char[vast]);
    } catch (const std::bad_alloc &) {
        std::printf("bad_alloc after %d handler calls\n", handler_calls);
    }
    std::set_new_handler(give_up_third_time);
    bool null = !escape(new (std::nothrow) char[vast]);
    std::printf("nothrow: null %d, after %d handler calls\n", null, handler_calls);
    try {
        operator delete(escape(operator new(vast, std::align_val_t(64))), std::align_val_t(64));
    } catch (const std::bad_alloc &) {
        std::puts("aligned bad_alloc");
    }
}

} // namespace

/* Also once an object has had a mapping of its own, whose address is as round as null. */
static void delete_null()
{
    delete[] escape(new char[1 << 20]);
    void *volatile null = nullptr;
    operator delete(null);
    operator delete[](null);
    operator delete(null, 8);
    operator delete(null, std::align_val_t(64));
}

int main()
{
    delete_null();
    for (int round = 0; round < 1000; round++)
        use_every_form();
    std::printf("%ld news, %ld deletes\n", news, deletes);
    run_out_of_memory();
    std::printf("shared C++ library: %d\n", !!dlopen("libstdc++.so.6", RTLD_LAZY | RTLD_NOLOAD));
    return 0;
}
#endif
