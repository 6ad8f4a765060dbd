/* A shop's order service, written with no thought of callsite. It keeps every past order, which is
 * rarely looked at again, and a session for each customer, which every request touches. Both come
 * from one malloc call, in one size.
 *
 * usage: shop ORDERS REQUESTS */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define ORDERS_PER_CUSTOMER 40

struct order {
    uint64_t number, customer, total;
    char address[40];
};

struct session {
    struct session *referred_by;
    uint64_t requests, basket[6];
};

static struct order **orders;
static struct session **sessions;
static size_t order_count, session_count;

static size_t random_below(size_t limit)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)((state >> 32) * limit >> 32);
}

__attribute__((noinline)) static void *allocate(size_t size)
{
    void *memory = malloc(size);
    if (!memory) {
        perror("shop");
        exit(1);
    }
    return memory;
}

static void open_session(void)
{
    struct session *session = allocate(sizeof *session);
    sessions[session_count++] = session;
    *session = (struct session){.referred_by = sessions[random_below(session_count)]};
}

static void archive_order(void)
{
    struct order *order = allocate(sizeof *order);
    *order = (struct order){order_count, session_count, random_below(500), "12 Harbour Street"};
    orders[order_count++] = order;
}

static uint64_t serve(uint64_t previous)
{
    struct session *session =
        sessions[(random_below(session_count) + previous % 2) % session_count];
    session->basket[session->requests++ % 6] += previous;
    if (random_below(200000) == 0)
        return orders[random_below(order_count)]->total;
    return session->basket[0] + session->referred_by->requests;
}

int main(int argc, char **argv)
{
    size_t wanted = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;
    if (wanted == 0) {
        fputs("usage: shop ORDERS REQUESTS\n", stderr);
        return 2;
    }
    orders = allocate(wanted * sizeof(void *));
    sessions = allocate((wanted / ORDERS_PER_CUSTOMER + 1) * sizeof(void *));
    while (order_count < wanted) {
        if (order_count % ORDERS_PER_CUSTOMER == 0)
            open_session();
        archive_order();
    }
    printf("serving %zu customers, with %zu orders on file\n", session_count, order_count);
    fflush(stdout);

    uint64_t answer = 0;
    for (uint64_t left = strtoull(argv[2], NULL, 10); left > 0; left--)
        answer = serve(answer);
    printf("last answer: %" PRIu64 "\n", answer);
    return 0;
}
