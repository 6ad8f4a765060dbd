/* Accesses through one pointer share a count, and those that cannot reach the heap have none. */
// plugin: generate
// dump-count: 2 >> 5;

struct pair {
    int left;
    unsigned flag : 1;
    long right;
};

extern struct pair table[100];

long two_objects(struct pair *first, const struct pair *second)
{
    first->flag = first->left > 0;
    return first->right + second->right;
}

long no_heap(int index)
{
    volatile long local[8] = {0};
    return table[index].right + local[index];
}

__attribute__((no_profile_instrument_function)) long exempt(const struct pair *pair)
{
    return pair->right;
}
