#ifndef PROBE_H
#define PROBE_H

#ifdef __cplusplus
extern "C" {
#endif

/* Prints the label, and the return addresses on the stack that lie in the program's own file. */
int probe(const char *label);

int other_file(void);

static inline int from_header(const char *label)
{
    return probe(label);
}

#ifdef __cplusplus
}
#endif

#endif
