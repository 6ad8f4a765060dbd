#include <cstdio>

int *volatile counter;

int main()
{
    counter = new int(7);
    std::printf("count %d\n", *counter);
    delete counter;
}
