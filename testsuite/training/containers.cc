// Allocates inside libstdc++, and throws through instrumented frames.
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>

namespace
{

std::map<int, std::string> names;

__attribute__((noinline)) void add_name(int key)
{
    names[key].append(76, 'x');
    if (key % 2)
        throw std::runtime_error("odd");
}

} // namespace

int main()
{
    int caught = 0;
    for (int key = 0; key < 100; key++) {
        try {
            add_name(key);
        } catch (const std::runtime_error &) {
            caught++;
        }
    }
    std::printf("%d\n", caught);
}
