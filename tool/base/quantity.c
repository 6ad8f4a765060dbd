#include "tool/base/quantity.h"

#include <inttypes.h>
#include <stdio.h>

struct quantity format_bytes(uint64_t bytes)
{
    static const char *const suffixes[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    double value = (double)bytes;
    size_t scale = 0;
    for (; value >= 1023.5; scale++)
        value /= 1024;
    int decimals = scale == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
    struct quantity result;
    snprintf(result.text, sizeof result.text, "%.*f %s", decimals, value, suffixes[scale]);
    return result;
}

struct quantity format_count(uint64_t count)
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    struct quantity result = {{0}};
    char *end = result.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    return result;
}

struct quantity format_share(double part, double whole)
{
    if (part <= 0 || whole <= 0)
        return (struct quantity){"0%"};
    if (part == whole)
        return (struct quantity){"100%"};
    double percent = 100 * part / whole;
    if (percent < 0.05)
        return (struct quantity){"<0.1%"};
    if (percent > 99.9 && percent < 100)
        percent = 99.9;
    struct quantity result;
    snprintf(result.text, sizeof result.text, "%.1f%%", percent);
    return result;
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
