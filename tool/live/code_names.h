/* Names for the code addresses of a running process, from its files and local debug files. */
#ifndef CALLSITE_TOOL_LIVE_CODE_NAMES_H
#define CALLSITE_TOOL_LIVE_CODE_NAMES_H

#include <elfutils/libdwfl.h>
#include <stdint.h>

/* What is not known is NULL. The texts last until dwfl_end. */
struct code_name {
    const char *module;
    uint64_t offset; /* As addr2line takes it. */
    const char *function;
    const char *file;
    int line;
};

Dwfl *code_names_open(pid_t process);

/* Of the call that returns to this address. */
struct code_name code_names_find(Dwfl *modules, uint64_t return_address);

#endif
