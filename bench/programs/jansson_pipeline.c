/* Two threads share a file of JSON records. Each parses its half, keeps an index of it and sends
 * a summary of every record to the other, which serializes and frees it. */
#include <jansson.h>
#include <pthread.h>

#include "probe.h"

enum { WORKERS = 2, BATCH = 64 };

struct worker {
    const char *path;
    int number;
    pthread_mutex_t lock;
    json_t *inbox; /* An array of batches, guarded by `lock`. */
    json_t *index;
    size_t written;
} __attribute__((aligned(128)));

static struct worker workers[WORKERS];
static pthread_barrier_t all_sent;

static json_t *summarize(const json_t *record)
{
    return json_pack("{s:o, s:o, s:I}", "name", json_deep_copy(json_object_get(record, "name")),
                     "tags", json_deep_copy(json_object_get(record, "tags")), "events",
                     (json_int_t)json_array_size(json_object_get(record, "history")));
}

static void add_to_index(json_t *index, json_t *record)
{
    const json_t *address = json_object_get(record, "address");
    const char *city = json_string_value(json_object_get(address, "city"));
    if (!json_object_get(index, city))
        json_object_set_new(index, city, json_array());
    json_array_append_new(json_object_get(index, city), record);
}

static void send_batch(struct worker *receiver, json_t *batch)
{
    pthread_mutex_lock(&receiver->lock);
    json_array_append_new(receiver->inbox, batch);
    pthread_mutex_unlock(&receiver->lock);
}

static void drain_inbox(struct worker *self)
{
    json_t *empty = json_array();
    pthread_mutex_lock(&self->lock);
    json_t *batches = self->inbox;
    self->inbox = empty;
    pthread_mutex_unlock(&self->lock);

    for (size_t i = 0; i < json_array_size(batches); i++) {
        char *text = json_dumps(json_array_get(batches, i), JSON_COMPACT | JSON_SORT_KEYS);
        require(text != NULL, "json_dumps");
        self->written += strlen(text);
        free(text);
    }
    json_decref(batches);
}

static void *work(void *argument)
{
    struct worker *self = argument, *other = &workers[(self->number + 1) % WORKERS];
    FILE *input = fopen(self->path, "r");
    require(input != NULL, self->path);
    json_t *batch = json_array();
    char *line = NULL;
    size_t capacity = 0;
    for (long n = 0; getline(&line, &capacity, input) > 0; n++) {
        if (n % WORKERS != self->number)
            continue;
        json_t *record = json_loads(line, 0, NULL);
        require(record != NULL, "json_loads");
        json_array_append_new(batch, summarize(record));
        add_to_index(self->index, record);
        if (json_array_size(batch) == BATCH) {
            send_batch(other, batch);
            batch = json_array();
            drain_inbox(self);
        }
    }
    send_batch(other, batch);
    pthread_barrier_wait(&all_sent);
    drain_inbox(self);
    free(line);
    fclose(input);
    return NULL;
}

int main(int argc, char **argv)
{
    require(argc == 2, "usage: jansson RECORDS.jsonl");
    json_object_seed(1);
    pthread_barrier_init(&all_sent, NULL, WORKERS);
    for (int i = 0; i < WORKERS; i++)
        workers[i] =
            (struct worker){argv[1], i, PTHREAD_MUTEX_INITIALIZER, json_array(), json_object(), 0};

    pthread_t threads[WORKERS];
    for (int i = 0; i < WORKERS; i++)
        require(pthread_create(&threads[i], NULL, work, &workers[i]) == 0, "pthread_create");
    for (int i = 0; i < WORKERS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < WORKERS; i++) {
        printf("%zu %zu\n", json_object_size(workers[i].index), workers[i].written);
        json_decref(workers[i].index);
        json_decref(workers[i].inbox);
    }
    return 0;
}
