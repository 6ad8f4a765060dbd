#include "profile/text/raw_reader.h"

#include <ctype.h>
#include <stdlib.h>

#include "profile/base/hash.h"
#include "profile/base/memory.h"

struct raw_reader {
    struct lines lines;
    struct raw_profile *raw;
    size_t frame_module_capacity, frame_address_capacity;
};

static bool scan_hash(const char *token, uint64_t *value)
{
    return strlen(token) == 16 && scan_number(&token, 16, value) && !*token;
}

bool raw_read_run(struct lines *lines, struct raw_run *run)
{
    if (!lines_next_record(lines) && lines->failed)
        return false;
    if (!lines_at(lines, "run") || lines->count != 4 || !scan_hash(lines->tokens[1], &run->id))
        return LINES_FAIL(lines, "the file is damaged: expected `run ID SEQUENCE PROGRAM`");
    return lines_number(lines, lines->tokens[2], "the sequence", UINT64_MAX, &run->sequence) &&
           lines_unescape(lines, lines->tokens[3]);
}

static bool normalize_build_id(char *token)
{
    if (strcmp(token, "-") == 0)
        *token = '\0';
    for (; isxdigit((unsigned char)*token); token++)
        *token = (char)tolower(*token);
    return !*token;
}

static bool read_module(struct raw_reader *reader)
{
    struct lines *lines = &reader->lines;
    struct raw_profile *raw = reader->raw;
    uint64_t index = 0;
    const bool rebuilt = lines->count == 5 && strcmp(lines->tokens[4], "rebuilt") == 0;
    if ((lines->count != 4 && !rebuilt) || !normalize_build_id(lines->tokens[2]))
        return LINES_FAIL(lines, "the file is damaged: expected `module INDEX BUILD-ID PATH`");
    if (!lines_number(lines, lines->tokens[1], "a module's index", RAW_MAX_MODULES - 1, &index) ||
        !lines_unescape(lines, lines->tokens[3]))
        return false;
    if (index != raw->module_count)
        return LINES_FAIL(lines, "the file is damaged: expected module %zu", raw->module_count);
    const struct raw_module module = {
        .build_id = copy_text(lines->tokens[2]),
        .path = copy_text(lines->tokens[3]),
        .line = lines->number,
        .rebuilt = rebuilt,
    };
    APPEND(raw->modules, raw->module_count, module);
    return true;
}

static bool read_address(struct raw_reader *reader, const char *token, uint16_t *module,
                         uint64_t *address)
{
    struct raw_profile *raw = reader->raw;
    const char *next = token;
    uint64_t index = 0;
    if (!scan_number(&next, 10, &index) || *next++ != ':' || !scan_number(&next, 16, address) ||
        *next || index >= raw->module_count)
        return LINES_FAIL(&reader->lines,
                          "the file is damaged: `%.60s` is no address in a listed module", token);
    raw->modules[index].used = true;
    *module = index;
    return true;
}

/* They follow the line's first word. */
static bool read_counts(struct lines *lines, uint64_t *const *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!lines_number(lines, lines->tokens[1 + i], "a count", UINT64_MAX, fields[i]))
            return false;
    return true;
}

static bool read_load(struct raw_reader *reader)
{
    struct lines *lines = &reader->lines;
    struct raw_load load = {0};
    uint64_t *const fields[] = {&load.counts.seen, &load.counts.misses, &load.counts.steps,
                                &load.counts.up, &load.counts.down};
    const size_t count = sizeof fields / sizeof *fields;
    if (lines->count != count + 2)
        return LINES_FAIL(lines, "the file is damaged: expected five counts and an address");
    if (!read_counts(lines, fields, count) ||
        !read_address(reader, lines->tokens[1 + count], &load.module, &load.address))
        return false;
    APPEND(reader->raw->loads, reader->raw->load_count, load);
    return true;
}

static bool read_context(struct raw_reader *reader)
{
    struct lines *lines = &reader->lines;
    struct raw_profile *raw = reader->raw;
    struct context_counts counts = {0};
    uint64_t *const fields[] = {&counts.count, &counts.bytes, &counts.min_size, &counts.max_size,
                                &counts.live,  &counts.idle,  &counts.accesses, &counts.grown};
    const size_t count = sizeof fields / sizeof *fields;
    if (!read_counts(lines, fields, count))
        return false;
    size_t token = 1 + count;
    /* A snapshot of running threads may see the two a moment apart. */
    if (counts.idle > counts.live)
        counts.idle = counts.live;

    const size_t depth = lines->count - token;
    if (depth > RAW_MAX_FRAMES)
        return LINES_FAIL(lines, "the context is deeper than the limit of %d frames",
                          RAW_MAX_FRAMES);
    RESERVE(raw->frame_modules, reader->frame_module_capacity, raw->frame_count + depth);
    RESERVE(raw->frame_addresses, reader->frame_address_capacity, raw->frame_count + depth);
    APPEND(raw->contexts, raw->context_count, (struct raw_context){counts, depth});
    for (; token < lines->count; token++, raw->frame_count++)
        if (!read_address(reader, lines->tokens[token], &raw->frame_modules[raw->frame_count],
                          &raw->frame_addresses[raw->frame_count]))
            return false;
    return true;
}

static bool read_reuse(struct raw_reader *reader)
{
    struct lines *lines = &reader->lines;
    struct raw_profile *raw = reader->raw;
    if (lines->count != 5 || !raw->context_count)
        return LINES_FAIL(lines, "the file is damaged: expected four counts, after a context");
    struct reuse_counts *reuse = &raw->contexts[raw->context_count - 1].counts.reuse;
    uint64_t *const fields[] = {&reuse->lines, &reuse->reused, &reuse->streamed, &reuse->scattered};
    return read_counts(lines, fields, sizeof fields / sizeof *fields);
}

static bool read_record(struct raw_reader *reader)
{
    struct lines *lines = &reader->lines;
    if (lines_at(lines, "context"))
        return read_context(reader);
    if (lines_at(lines, "reuse"))
        return read_reuse(reader);
    if (lines_at(lines, "load"))
        return read_load(reader);
    if (lines_at(lines, "module"))
        return read_module(reader);
    return LINES_FAIL(lines, "the file is damaged: `%.60s` starts no line of a raw profile",
                      lines->tokens[0]);
}

static bool read_all(struct raw_reader *reader)
{
    struct lines *lines = &reader->lines;
    if (lines_heading(lines) == FILE_PROFILE)
        return LINES_FAIL(lines, "a merged profile, not a raw one");
    if (!raw_read_run(lines, &reader->raw->run))
        return false;
    while (lines_next_record(lines))
        if (!read_record(reader))
            return false;
    if (lines->failed)
        return false;

    uint64_t checksum = 0;
    if (lines->count != 2 || !scan_hash(lines->tokens[1], &checksum) ||
        checksum != checksum_value(lines->checksum))
        return LINES_FAIL(lines, "the checksum does not match: the file is damaged or cut short, "
                                 "or was edited; edit the merged profile instead");
    return lines_finish(lines);
}

struct raw_profile *raw_parse(const struct input *input, struct failure *failure)
{
    struct raw_reader reader = {.raw = allocate(1, sizeof *reader.raw)};
    reader.raw->path = input->path;
    lines_open(&reader.lines, input, failure);
    const bool whole = read_all(&reader);
    lines_close(&reader.lines);
    if (whole)
        return reader.raw;
    raw_destroy(reader.raw);
    return NULL;
}

void raw_destroy(struct raw_profile *raw)
{
    if (!raw)
        return;
    for (size_t i = 0; i < raw->module_count; i++) {
        free(raw->modules[i].build_id);
        free(raw->modules[i].path);
    }
    free(raw->modules);
    free(raw->contexts);
    free(raw->loads);
    free(raw->frame_modules);
    free(raw->frame_addresses);
    free(raw);
}
