int count_nodes(int length, const char *name);

int main(int count, char **words)
{
    return count_nodes(999 + count, words[0]) != 1000;
}
