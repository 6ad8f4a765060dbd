/* Random decisions use fixed hints, the context word and clones, and change no result. */
// plugin: random-hints=1 clone-budget=100
// flags: -O1
// flags: -O2 -flto
// remark: rewrote .*(hint cold|follows-context)
// remark: context word round the call
// remark: cloned .* as .*callsite_
// run: runtime
// output: ^1000 items of 24500 bytes, 10 thrown$
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

int main()
{
    std::map<int, std::vector<std::string>> groups;
    int thrown = 0;
    for (int i = 0; i < 1000; i++) {
        try {
            groups[i % 37].push_back(std::string(i % 50, 'x'));
            if (i % 100 == 0)
                throw std::runtime_error(groups.at(i % 37).back());
        } catch (const std::exception &) {
            thrown++;
        }
    }
    size_t items = 0;
    size_t bytes = 0;
    for (const auto &group : std::map<int, std::vector<std::string>>(groups)) {
        items += group.second.size();
        for (const std::string &text : group.second)
            bytes += text.size();
    }
    std::printf("%zu items of %zu bytes, %d thrown\n", items, bytes, thrown);
}
