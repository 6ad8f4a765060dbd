/* operator new may call back, so beside setjmp it has an abnormal edge as well as an exception's.
 */
// flags: -O0
// flags: -O2 -g -fcompare-debug
// remark: rewrote new
// run:
#include <csetjmp>
#include <new>

static std::jmp_buf back;

__attribute__((noipa)) static bool fits(std::size_t size)
{
    if (setjmp(back))
        return false;
    try {
        void *volatile object = operator new(size);
        operator delete(object);
    } catch (...) {
        __builtin_abort();
    }
    return true;
}

int main()
{
    std::set_new_handler([] { std::longjmp(back, 1); });
    return !(fits(8) && !fits(~std::size_t(0) / 4) && fits(8));
}
