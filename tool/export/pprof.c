/* The fields of a protocol buffer may come in any order, so each goes out as soon as it is made. */
#include "tool/export/pprof.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "profile/base/memory.h"
#include "tool/base/printable.h"

/* Field numbers, by message. */
enum {
    PROFILE_SAMPLE_TYPE = 1,
    PROFILE_SAMPLE,
    PROFILE_MAPPING,
    PROFILE_LOCATION,
    PROFILE_FUNCTION,
    PROFILE_STRING,
    PROFILE_DEFAULT_SAMPLE_TYPE = 14,
};
enum { TYPE_NAME = 1, TYPE_UNIT };
enum { SAMPLE_LOCATIONS = 1, SAMPLE_VALUES, SAMPLE_LABEL };
enum { LABEL_KEY = 1, LABEL_TEXT };
enum { MAPPING_ID = 1, MAPPING_HAS_FUNCTIONS = 7, MAPPING_HAS_FILES, MAPPING_HAS_LINES };
enum { LOCATION_ID = 1, LOCATION_MAPPING, LOCATION_LINE = 4 };
enum { LINE_FUNCTION = 1, LINE_NUMBER, LINE_COLUMN };
enum { FUNCTION_ID = 1, FUNCTION_NAME, FUNCTION_SYMBOL, FUNCTION_FILE, FUNCTION_LINE };

enum { WIRE_NUMBER = 0, WIRE_BYTES = 2 };
enum { ONLY_MAPPING = 1, BLOCK_SIZE = 65536, GZIP_WINDOW = 15 + 16, MEMORY_LEVEL = 8 };

struct writer {
    FILE *stream;
    z_stream gzip;
    struct buffer profile; /* Not yet compressed. */
    struct buffer field;   /* One of the profile's fields, being made. */
    struct buffer part;    /* A field of that one. */
    uint64_t strings;
};

static void put_varint(struct buffer *message, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        *buffer_extend(message, 1) = (char)(value | 0x80);
    *buffer_extend(message, 1) = (char)value;
}

static void put_number(struct buffer *message, unsigned field, uint64_t value)
{
    put_varint(message, field << 3 | WIRE_NUMBER);
    put_varint(message, value);
}

static void put_bytes(struct buffer *message, unsigned field, const void *bytes, size_t size)
{
    put_varint(message, field << 3 | WIRE_BYTES);
    put_varint(message, size);
    if (size > 0)
        memcpy(buffer_extend(message, size), bytes, size);
}

/* Leaves `inner` empty for its next use. */
static void put_message(struct buffer *message, unsigned field, struct buffer *inner)
{
    put_bytes(message, field, inner->bytes, inner->size);
    inner->size = 0;
}

static void compress_pending(struct writer *writer, int flush)
{
    writer->gzip.next_in = (Bytef *)writer->profile.bytes;
    writer->gzip.avail_in = writer->profile.size;
    do {
        unsigned char block[BLOCK_SIZE];
        writer->gzip.next_out = block;
        writer->gzip.avail_out = sizeof block;
        deflate(&writer->gzip, flush);
        fwrite(block, 1, sizeof block - writer->gzip.avail_out, writer->stream);
    } while (writer->gzip.avail_out == 0);
    writer->profile.size = 0;
}

static void end_field(struct writer *writer, unsigned field)
{
    put_message(&writer->profile, field, &writer->field);
    if (writer->profile.size >= BLOCK_SIZE)
        compress_pending(writer, Z_NO_FLUSH);
}

/* Returns the text's index in the string table. */
static uint64_t add_string(struct writer *writer, const char *text)
{
    AUTO_FREE char *valid = printable(text);
    put_bytes(&writer->profile, PROFILE_STRING, valid, strlen(valid));
    return writer->strings++;
}

static void write_types(struct writer *writer, enum metric preferred)
{
    /* The names of Go's heap profiles, which other viewers know too. */
    static const char *const types[METRIC_COUNT][2] = {
        [METRIC_LIVE] = {"inuse_space", "bytes"},
        [METRIC_ALLOCATED] = {"alloc_space", "bytes"},
        [METRIC_OBJECTS] = {"alloc_objects", "count"},
        [METRIC_ACCESSES] = {"accesses", "count"},
    };
    for (enum metric metric = 0; metric < METRIC_COUNT; metric++) {
        uint64_t name = add_string(writer, types[metric][0]);
        put_number(&writer->field, TYPE_NAME, name);
        put_number(&writer->field, TYPE_UNIT, add_string(writer, types[metric][1]));
        end_field(writer, PROFILE_SAMPLE_TYPE);
        if (metric == preferred)
            put_number(&writer->profile, PROFILE_DEFAULT_SAMPLE_TYPE, name);
    }
}

/* Tells pprof that it need not look for a binary. */
static void write_mapping(struct writer *writer)
{
    put_number(&writer->field, MAPPING_ID, ONLY_MAPPING);
    put_number(&writer->field, MAPPING_HAS_FUNCTIONS, true);
    put_number(&writer->field, MAPPING_HAS_FILES, true);
    put_number(&writer->field, MAPPING_HAS_LINES, true);
    end_field(writer, PROFILE_MAPPING);
}

/* An ID is an index plus 1, because 0 means none. */
static void write_function(struct writer *writer, const struct view *view, uint32_t index)
{
    const struct function *function = &view->profile->functions[index];
    put_number(&writer->field, FUNCTION_ID, index + 1);
    put_number(&writer->field, FUNCTION_NAME, add_string(writer, view_label(view, index)));
    put_number(&writer->field, FUNCTION_SYMBOL, add_string(writer, function->name));
    put_number(&writer->field, FUNCTION_FILE, add_string(writer, function_file(function)));
    put_number(&writer->field, FUNCTION_LINE, function->line);
    end_field(writer, PROFILE_FUNCTION);
}

static void write_location(struct writer *writer, const struct profile *profile, uint32_t index)
{
    const struct frame *frame = &profile->frames[index];
    put_number(&writer->field, LOCATION_ID, index + 1);
    put_number(&writer->field, LOCATION_MAPPING, ONLY_MAPPING);
    put_number(&writer->part, LINE_FUNCTION, frame->function + 1);
    put_number(&writer->part, LINE_NUMBER, frame_line(profile, frame));
    put_number(&writer->part, LINE_COLUMN, frame->call.column);
    put_message(&writer->field, LOCATION_LINE, &writer->part);
    end_field(writer, PROFILE_LOCATION);
}

static void write_samples(struct writer *writer, const struct profile *profile)
{
    uint64_t key = add_string(writer, "hint");
    uint64_t cold = add_string(writer, hint_name(HINT_COLD));
    uint64_t notcold = add_string(writer, hint_name(HINT_NOTCOLD));
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        for (uint32_t j = 0; j < context->depth; j++)
            put_varint(&writer->part, context->frames[j] + 1);
        put_message(&writer->field, SAMPLE_LOCATIONS, &writer->part);
        for (enum metric metric = 0; metric < METRIC_COUNT; metric++) {
            uint64_t value = metric_value(&context->counts, metric);
            put_varint(&writer->part, value < INT64_MAX ? value : INT64_MAX);
        }
        put_message(&writer->field, SAMPLE_VALUES, &writer->part);
        put_number(&writer->part, LABEL_KEY, key);
        put_number(&writer->part, LABEL_TEXT, context->hint == HINT_COLD ? cold : notcold);
        put_message(&writer->field, SAMPLE_LABEL, &writer->part);
        end_field(writer, PROFILE_SAMPLE);
    }
}

void write_pprof(FILE *stream, const struct view *view, enum metric preferred)
{
    struct writer writer = {.stream = stream};
    if (deflateInit2(&writer.gzip, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        out_of_memory();
    add_string(&writer, "");
    write_types(&writer, preferred);
    write_mapping(&writer);
    for (uint32_t i = 0; i < view->profile->function_count; i++)
        write_function(&writer, view, i);
    for (uint32_t i = 0; i < view->profile->frame_count; i++)
        write_location(&writer, view->profile, i);
    write_samples(&writer, view->profile);
    compress_pending(&writer, Z_FINISH);
    deflateEnd(&writer.gzip);
    free(writer.profile.bytes);
    free(writer.field.bytes);
    free(writer.part.bytes);
}
