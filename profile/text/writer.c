#include "profile/text/writer.h"

#include <stdlib.h>

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "profile/planner/choose.h"
#include "profile/text/load_lines.h"
#include "profile/text/order.h"

enum { LABEL_LENGTH = 6, LABEL_BITS = 5 * LABEL_LENGTH, FLUSH_SIZE = 256 * 1024 };

struct label {
    char letters[LABEL_LENGTH + 1];
};

struct writer {
    const struct profile *profile;
    uint32_t *frames; /* In order. */
    size_t frame_count;
    struct label *labels; /* By frame. */
    struct buffer text;   /* What has not gone to the stream yet. */
    FILE *stream;         /* NULL to keep all the text. */
    struct checksum *checksum;
};

/* A label is a hash of its frame, so that it stays the same from one profile to the next and a
 * diff shows only what changed. Where two collide, the later frame hashes again. */
static struct label choose_label(const struct function *function, const struct call *call,
                                 struct hash_table *taken)
{
    uint64_t seed =
        hash_text(call->callee, hash_text(function->name, hash_text(function->unit, 0)));
    seed = hash_text("", seed + ((uint64_t)(uint32_t)call->line_offset << 32 | call->column));
    seed = hash_text("", seed + call->ordinal);
    struct hash_probe probe = hash_probe(taken, seed >> (64 - LABEL_BITS));
    while (hash_next(&probe)) {
        seed = hash_text("", seed + call->siblings);
        probe = hash_probe(taken, seed >> (64 - LABEL_BITS));
    }
    hash_insert(&probe, 0);

    struct label label = {0};
    for (int i = 0; i < LABEL_LENGTH; i++)
        label.letters[i] = "0123456789abcdefghjkmnpqrstvwxyz"[probe.hash >> 5 * i & 31];
    return label;
}

static void flush(struct writer *writer)
{
    checksum_add(writer->checksum, writer->text.bytes, writer->text.size);
    fwrite(writer->text.bytes, 1, writer->text.size, writer->stream);
    writer->text.size = 0;
}

static void flush_if_full(struct writer *writer)
{
    if (writer->stream && writer->text.size >= FLUSH_SIZE)
        flush(writer);
}

static void write_plan(struct writer *writer)
{
    const struct profile *profile = writer->profile;
    struct buffer *text = &writer->text;
    AUTO_FREE struct decision *decisions = plan_choose(profile);
    struct hash_table taken = {0};
    put_loads(text, profile, true);
    writer->frames = order_frames(profile, &writer->frame_count);
    writer->labels = allocate(profile->frame_count, sizeof *writer->labels);

    const uint32_t *next = writer->frames, *end = next + writer->frame_count;
    while (next < end) {
        const uint32_t owner = profile->frames[*next].function;
        const struct function *function = &profile->functions[owner];
        const size_t start = text->size;
        put_function(text, function);
        for (; next < end && profile->frames[*next].function == owner; next++) {
            const struct planned_call planned = {profile->frames[*next].call, decisions[*next]};
            writer->labels[*next] = choose_label(function, &planned.call, &taken);
            put_call(text, writer->labels[*next].letters, &planned);
        }
        seal_function(text->bytes + start, text->size - start);
        flush_if_full(writer);
    }
    hash_clear(&taken);
}

static void write_contexts(struct writer *writer)
{
    const struct profile *profile = writer->profile;
    AUTO_FREE uint32_t *order = order_contexts(profile, writer->frames, writer->frame_count);
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = context_in_order(profile, order, i, profile->context_count);
        put_context(&writer->text, context, pollution_of(profile, context));
        char *out = buffer_extend(&writer->text, context->depth * (1 + LABEL_LENGTH) + 1);
        for (uint32_t level = 0; level < context->depth; level++) {
            *out++ = ' ';
            out = mempcpy(out, writer->labels[context->frames[level]].letters, LABEL_LENGTH);
        }
        *out = '\n';
        flush_if_full(writer);
    }
}

static void write_heading(struct writer *writer)
{
    struct buffer *text = &writer->text;
    put_text(text, PROFILE_MAGIC " ");
    put_number(text, PROFILE_VERSION);
    put_text(text, "\nruns ");
    put_number(text, writer->profile->runs);
    put_text(text, "\n");
    put_thresholds(text, &writer->profile->thresholds);
    put_goal(text, writer->profile->goal);
}

uint64_t profile_print(const struct profile *profile, FILE *stream)
{
    struct writer writer = {.profile = profile, .stream = stream, .checksum = checksum_create()};
    write_heading(&writer);
    write_plan(&writer);
    write_contexts(&writer);
    put_loads(&writer.text, profile, false);
    flush(&writer);
    const uint64_t length = checksum_length(writer.checksum);
    const struct seal seal = format_seal(checksum_value(writer.checksum), length);
    const int closing_length = fprintf(stream, "end %s\n", seal.token);
    free(writer.checksum);
    free(writer.text.bytes);
    free(writer.labels);
    free(writer.frames);
    return length + closing_length;
}

struct buffer profile_plan_text(const struct profile *profile)
{
    struct writer writer = {.profile = profile};
    buffer_extend(&writer.text, 0);
    write_plan(&writer);
    free(writer.labels);
    free(writer.frames);
    return writer.text;
}

bool profile_write(const struct profile *profile, const char *path, struct failure *failure)
{
    struct output output;
    if (!output_open(&output, path, failure))
        return false;
    if (profile_print(profile, output.stream) <= INPUT_MAX_SIZE)
        return output_commit(&output, failure);
    output_discard(&output);
    return failure_set(failure, path, 0, "would be larger than the limit of %d GiB",
                       (int)(INPUT_MAX_SIZE >> 30));
}
