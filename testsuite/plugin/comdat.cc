/* Compiled twice, with USER defined differently, so that the linker drops one copy. */
#ifndef USER
#define USER first
#endif

template <typename T> __attribute__((noinline)) T *make()
{
    return new T();
}

long *USER()
{
    return make<long>();
}
