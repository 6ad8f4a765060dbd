/* The context word is restored when the chosen call throws, and reaches into libstdc++. */
// plugin: use=%S/exception.profile
// flags: -O0 -std=c++17
// flags: -O2 -std=c++17
// run: runtime
// output: archive is cold
// output: afterwards is ordinary
#include <string>

#include "placement.h"

std::string text;

extern "C" HIDDEN void fill(bool fail)
{
    std::string(100, 'x').swap(text);
    if (fail)
        throw 1;
}

int main()
{
    try {
        fill(true);
    } catch (int) {
        report("archive", &text[0]);
    }
    fill(false);
    report("afterwards", &text[0]);
}
