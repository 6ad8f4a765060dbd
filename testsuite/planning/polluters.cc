// Buffers that are read in different ways, all from the same calls. Prints those that are coloured.
#include <vector>

#include "testsuite/allocator/expect.h"

namespace
{

struct alignas(64) Line {
    uint64_t value;
};

using Buffer = std::vector<Line>;
constexpr size_t LINES_PER_MIB = MIB / sizeof(Line);
uint64_t total, state;

// The barrier keeps passes from being joined or dropped.
void pass(const Line *lines, size_t count)
{
    for (size_t i = 0; i < count; i++)
        total += lines[i].value;
    __asm__ volatile("" ::: "memory");
}

void probe(const Buffer &buffer, size_t lines)
{
    for (size_t i = 0; i < 1500000; i++) {
        state = state * 6364136223846793005U + 1;
        total += buffer[(state >> 32) * (i % 4 ? lines : buffer.size()) >> 32].value;
    }
}

void tell(const char *name, const Buffer &buffer)
{
    if (is_coloured(buffer.data()))
        puts(name);
}

#define PATTERN __attribute__((noinline)) void

PATTERN streamed()
{
    const Buffer buffer(6 * LINES_PER_MIB);
    for (int i = 0; i < 12; i++)
        pass(buffer.data(), buffer.size());
    tell("streamed", buffer);
}

PATTERN probed()
{
    const Buffer buffer(33 * LINES_PER_MIB);
    probe(buffer, buffer.size());
    tell("probed", buffer);
}

// None of these may be marked.
PATTERN hot()
{
    const Buffer buffer(LINES_PER_MIB / 4);
    for (int i = 0; i < 300; i++)
        pass(buffer.data(), buffer.size());
    tell("hot", buffer);
}

PATTERN in_blocks()
{
    const Buffer buffer(8 * LINES_PER_MIB);
    for (size_t first = 0; first < buffer.size(); first += LINES_PER_MIB / 2)
        for (int i = 0; i < 8; i++)
            pass(&buffer[first], LINES_PER_MIB / 2);
    tell("in_blocks", buffer);
}

PATTERN read_once()
{
    const Buffer buffer(40 * LINES_PER_MIB);
    pass(buffer.data(), buffer.size());
    tell("read_once", buffer);
}

PATTERN hot_in_part()
{
    const Buffer buffer(33 * LINES_PER_MIB);
    probe(buffer, LINES_PER_MIB / 4);
    tell("hot_in_part", buffer);
}

PATTERN in_shared_cache()
{
    const Buffer buffer(12 * LINES_PER_MIB);
    probe(buffer, buffer.size());
    tell("in_shared_cache", buffer);
}

} // namespace

int main()
{
    for (void (*pattern)() :
         {streamed, hot, in_blocks, read_once, hot_in_part, in_shared_cache, probed})
        pattern();
    return total != 0;
}
