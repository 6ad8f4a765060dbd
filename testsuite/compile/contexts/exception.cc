/* The context word is restored when the chosen call throws, and reaches into libstdc++. */
// plugin: use=%S/exception.profile
// flags: -O0
// flags: -O2
// run: runtime
// output: archive is cold
// output: afterwards is ordinary
#include <cxxabi.h>

#include "placement.h"

char *text;

extern "C" HIDDEN void fill(bool fail)
{
    text = abi::__cxa_demangle("i", nullptr, nullptr, nullptr);
    if (fail)
        throw 1;
}

int main() /* NOLINT(bugprone-exception-escape): the second call does not throw. */
{
    try {
        fill(true);
    } catch (int) {
        report("archive", text);
    }
    fill(false);
    report("afterwards", text);
}
