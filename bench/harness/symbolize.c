/* Symbolizes one raw profile as `callsite merge` does, with or without the cache of addresses,
 * and prints what that cost. Reading the file is not timed.
 *
 * usage: symbolize cached|uncached RAW-PROFILE */
#include <stdio.h>
#include <time.h>

#include "profile/binary/symbolizer.h"

static void warn(const char *message)
{
    fprintf(stderr, "%s\n", message);
}

static int fail(const char *message)
{
    warn(message);
    return 1;
}

int main(int argc, char **argv)
{
    struct failure failure;
    struct input input;
    if (argc != 3)
        return fail("usage: symbolize cached|uncached RAW-PROFILE");
    if (!input_open(&input, argv[2], &failure))
        return fail(failure.message);
    struct raw_profile *raw = raw_parse(&input, &failure);
    input_close(&input);
    if (!raw)
        return fail(failure.message);

    const struct symbolizer_options options = {.folders = (const char *[]){NULL},
                                               .warn = warn,
                                               .uncached = strcmp(argv[1], "uncached") == 0};
    const clock_t start = clock();
    struct profile *profile = profile_create();
    struct symbolizer *symbolizer = symbolizer_create(profile, &options);
    if (!symbolizer_add(symbolizer, raw, 1, &failure))
        return fail(failure.message);
    fprintf(stderr, "symbolize_seconds=%f\nlookups=%zu\n",
            (double)(clock() - start) / CLOCKS_PER_SEC, symbolizer_lookups(symbolizer));
    printf("%zu frames, %zu contexts\n", profile->frame_count, profile->context_count);
    return 0;
}
