/* Builds and frees a list. The tests look for its sites by function and line. */
#include <stdlib.h>
#include <string.h>

struct node {
    struct node *next;
    char *name;
};

static inline struct node *prepend(struct node *next)
{
    struct node *node = malloc(sizeof *node);
    if (!node)
        abort();
    node->next = next;
    return node;
}

void never_called(void **place)
{
    *place = calloc(1, 1000);
}

int count_nodes(int length, const char *name)
{
    struct node *list = NULL;
    for (int i = 0; i < length; i++) {
        list = prepend(list);
        list->name = strdup(name);
    }
    int count = 0;
    for (struct node *next; list; list = next) {
        next = list->next;
        count += strcmp(list->name, name) == 0;
        free(list->name);
        free(list);
    }
    return count;
}
