/* The surroundings of the runtime's private copy of jemalloc, which private_jemalloc.sh makes. */
#ifndef CALLSITE_PRIVATE_JEMALLOC_H
#define CALLSITE_PRIVATE_JEMALLOC_H

/* Call before jemalloc starts. */
void private_jemalloc_configure(void);

#endif
