#include "tool/live/balance.h"

#include <errno.h>
#include <string.h>

#include "tool/base/command.h"
#include "tool/process/footprint.h"

struct balance take_balance(const struct contact *contact)
{
    const struct answer answer = ask(contact, REQUEST_STATS);
    struct balance balance = {.heap = answer.figures, .colouring = answer.colouring};
    struct footprint footprint;
    if (!footprint_read(contact->thread, &footprint))
        fail("process %d: %s", contact->process, strerror(errno));
    const struct usage cold = footprint_cold(&footprint);
    const uint64_t mapped = cold.resident - cold.anonymous;
    balance.resident = footprint.total.resident;
    if (balance.heap.cached > mapped)
        balance.resident += balance.heap.cached - mapped;
    balance.paged_out = balance.heap.paged_out + cold.swapped;
    if (balance.paged_out > balance.heap.cold)
        balance.paged_out = balance.heap.cold;
    footprint_release(&footprint);
    return balance;
}
