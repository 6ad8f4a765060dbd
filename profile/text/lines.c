#include "profile/text/lines.h"

#include <inttypes.h>
#include <stdlib.h>

#include "profile/base/hash.h"
#include "profile/base/memory.h"
#include "profile/model/profile.h"

static bool comes_next(const struct lines *lines, const char *bytes)
{
    const size_t size = strlen(bytes);
    return (size_t)(lines->end - lines->next) >= size && memcmp(lines->next, bytes, size) == 0;
}

void lines_open(struct lines *lines, const struct input *input, struct failure *failure)
{
    *lines = (struct lines){.failure = failure,
                            .path = input->path,
                            .next = input->bytes,
                            .end = input->bytes + input->size};
    if (comes_next(lines, "\xef\xbb\xbf"))
        lines->next += 3;
}

void lines_close(struct lines *lines)
{
    free(lines->checksum);
    free(lines->buffer);
    free(lines->tokens);
}

/* Moves past one line, whether it ends in LF, CR or both, and returns its length. Searching in
 * small steps keeps the cost linear where one of the two never comes. */
static size_t pass_line(struct lines *lines)
{
    const char *start = lines->next, *stop = NULL;
    while (!stop && lines->next < lines->end && lines->next - start <= LINES_MAX_LENGTH) {
        const size_t step = lines->end - lines->next < 512 ? lines->end - lines->next : 512;
        const char *feed = memchr(lines->next, '\n', step);
        stop = memchr(lines->next, '\r', feed ? (size_t)(feed - lines->next) : step);
        stop = stop ? stop : feed;
        lines->next = stop ? stop : lines->next + step;
    }
    const size_t length = lines->next - start;
    lines->terminated = stop;
    if (stop)
        lines->next += comes_next(lines, "\r\n") ? 2 : 1;
    lines->number++;
    return length;
}

/* Copies the tokens into the buffer, with a space after each, and returns the bytes used. */
static size_t gather_tokens(struct lines *lines, const char *next, size_t length)
{
    const char *end = next + length;
    char *out = RESERVE(lines->buffer, lines->buffer_capacity, length + 1);
    char **token = RESERVE(lines->tokens, lines->token_capacity, length / 2 + 2);
    while (next < end && *next != '#') {
        if (*next == ' ' || *next == '\t') {
            next++;
            continue;
        }
        *token++ = out;
        while (next < end && *next != ' ' && *next != '\t')
            *out++ = *next++;
        *out++ = ' ';
    }
    *token = NULL;
    lines->count = token - lines->tokens;
    return out - lines->buffer;
}

static void finish_tokens(struct lines *lines, size_t used)
{
    char *line = lines->buffer;
    line[used - 1] = '\n';
    const bool closing = used >= 4 && memcmp(line, "end", 3) == 0 && (used == 4 || line[3] == ' ');
    if (lines->checksum && !closing)
        checksum_add(lines->checksum, line, used);
    line[used - 1] = '\0';
    for (size_t i = 1; i < lines->count; i++)
        lines->tokens[i][-1] = '\0';
}

bool lines_next(struct lines *lines)
{
    while (!lines->failed && lines->next < lines->end) {
        const char *start = lines->next;
        const size_t length = pass_line(lines);
        if (memchr(start, '\0', length))
            return LINES_FAIL(lines, "the file is damaged: this line holds a null byte");
        if (length > LINES_MAX_LENGTH)
            return LINES_FAIL(lines, "the line is longer than the limit of %d MiB",
                              LINES_MAX_LENGTH >> 20);
        const size_t used = gather_tokens(lines, start, length);
        if (used) {
            finish_tokens(lines, used);
            return true;
        }
    }
    return false;
}

static bool cut_short(struct lines *lines)
{
    return LINES_FAIL(lines, "the file is cut short: it lacks the closing line, `end`");
}

static bool check_version(struct lines *lines, unsigned known)
{
    uint64_t version = 0;
    if (!lines->terminated)
        return cut_short(lines);
    if (!lines_number(lines, lines->tokens[1], "the format's version", UINT64_MAX, &version))
        return false;
    if (version > known)
        return LINES_FAIL(lines,
                          "format version %" PRIu64 " needs a newer callsite; this one reads "
                          "up to version %u",
                          version, known);
    if (version == 0 || lines->count != 2)
        return LINES_FAIL(lines, "expected `%s %u`", lines->tokens[0], known);
    lines->version = version;
    return true;
}

static const char *describe_stranger(const struct lines *lines)
{
    if (comes_next(lines, "\xff\xfe") || comes_next(lines, "\xfe\xff"))
        return "it is UTF-16 text; save it as UTF-8";
    if (comes_next(lines, "\x1f\x8b"))
        return "it is compressed; unpack it with gunzip";
    if (comes_next(lines, "\177ELF"))
        return "it is an ELF binary";
    return "it does not start with `" PROFILE_MAGIC "` or `" RAW_MAGIC "`";
}

enum file_kind lines_heading(struct lines *lines)
{
    const char *stranger = describe_stranger(lines);
    lines->checksum = checksum_create();
    const bool found = lines_next(lines);
    if (found && lines_at(lines, PROFILE_MAGIC))
        return check_version(lines, PROFILE_VERSION) ? FILE_PROFILE : FILE_UNUSABLE;
    if (found && lines_at(lines, RAW_MAGIC))
        return check_version(lines, RAW_VERSION) ? FILE_RAW : FILE_UNUSABLE;

    lines->number += !lines->number;
    if (found || lines->failed)
        LINES_FAIL(lines, "not a callsite profile: %s", stranger);
    else
        LINES_FAIL(lines, "the file is empty");
    return FILE_UNUSABLE;
}

bool lines_next_record(struct lines *lines)
{
    if (!lines_next(lines))
        return !lines->failed && cut_short(lines);
    if (lines_at(lines, "end"))
        return false;
    return lines->terminated || cut_short(lines);
}

bool lines_finish(struct lines *lines)
{
    if (lines_next(lines))
        LINES_FAIL(lines, "text after the closing line; to join files, use `callsite merge`");
    return !lines->failed;
}

/* 16 for anything but a hexadecimal digit. A table, because no branch could predict the digits of
 * an address. */
static unsigned digit_value(char digit)
{
    // clang-format off
    static const unsigned char below_16[256] = {
        ['0'] = 16, 15, 14, 13, 12, 11, 10, 9, 8, 7,
        ['A'] = 6, 5, 4, 3, 2, 1,
        ['a'] = 6, 5, 4, 3, 2, 1,
    };
    // clang-format on
    return 16 - below_16[(unsigned char)digit];
}

bool scan_number(const char **text, unsigned base, uint64_t *value)
{
    const char *next = *text;
    uint64_t number = 0;
    for (unsigned digit; (digit = digit_value(*next)) < base; next++)
        if (__builtin_mul_overflow(number, base, &number) ||
            __builtin_add_overflow(number, digit, &number))
            return false;
    const bool found = next != *text;
    *text = next;
    *value = number;
    return found;
}

bool lines_number(struct lines *lines, const char *token, const char *what, uint64_t most,
                  uint64_t *value)
{
    if (!token)
        return LINES_FAIL(lines, "%s is missing", what);
    const char *rest = token;
    if (scan_number(&rest, 10, value) && !*rest && *value <= most)
        return true;
    return LINES_FAIL(lines, "%s must be a whole number from 0 to %" PRIu64 ", not `%.60s`", what,
                      most, token);
}

bool lines_unescape(struct lines *lines, char *token)
{
    char *out = strchrnul(token, '%');
    for (const char *next = out; *next; out++) {
        if (*next != '%') {
            *out = *next++;
            continue;
        }
        const unsigned high = digit_value(next[1]);
        const unsigned low = high < 16 ? digit_value(next[2]) : 16;
        if (low == 16 || high + low == 0)
            return LINES_FAIL(lines, "`%.3s` is no escape from %%01 to %%FF; write %% as %%25",
                              next);
        *out = (char)(high * 16 + low);
        next += 3;
    }
    *out = '\0';
    return out - token <= PROFILE_MAX_NAME ||
           LINES_FAIL(lines, "a name is longer than the limit of %d KiB", PROFILE_MAX_NAME >> 10);
}
