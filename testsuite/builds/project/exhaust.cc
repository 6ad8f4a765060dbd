#include <new>

char *volatile kept;
volatile unsigned long too_much = 1UL << 62;

int main()
{
    try {
        kept = new char[too_much];
    } catch (const std::bad_alloc &) {
        return 0;
    }
    return 1;
}
