struct node {
    struct node *next;
    long value;
};

long sum(const struct node *node)
{
    long total = 0;
    for (; node; node = node->next)
        total += node->value;
    return total;
}

long sum_backwards(struct node *const *nodes, long count)
{
    long total = 0;
    while (count--)
        total += nodes[count]->value;
    return total;
}

long first_value(const struct node *node)
{
    return node->value;
}
