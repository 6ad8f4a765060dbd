// requires: x86_64
// flags: -O2
// flags: -O3
// plugin: use=%S/search.profile
// remark: search\.c:16:.*no prefetch for the load of ->key: it searches a tree
// remark: search\.c:24:.*prefetch of 1 line
// no-remark: search\.c:16:.*prefetch of
struct node {
    struct node *left, *right;
    long key;
};

struct node *find(struct node *node, long key)
{
    for (long found; node; node = found < key ? node->right : node->left)
        if ((found = node->key) == key)
            break;
    return node;
}

/* A list is walked, however it ends. */
struct node *find_in_list(struct node *node, long key)
{
    while (node && node->key != key)
        node = node->right;
    return node;
}
