/* Does nothing but report its size. */
#include "probe.h"

int main(void)
{
    report("resident_bytes", memory_total("Rss"));
    return 0;
}
