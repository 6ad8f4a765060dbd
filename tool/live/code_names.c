#include "tool/live/code_names.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "profile/base/memory.h"

static pid_t named_process;

/* Through the process's own root, which is another in a container. */
static int open_module(Dwfl_Module *module, void **data, const char *name, Dwarf_Addr base,
                       char **file_name, Elf **elf)
{
    (void)module, (void)data, (void)base, (void)file_name, (void)elf;
    AUTO_FREE char *path = format_text("/proc/%d/root%s", named_process, name);
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode)
               ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
               : -1;
}

Dwfl *code_names_open(pid_t process)
{
    /* The standard search for debug files may download them. */
    static const Dwfl_Callbacks callbacks = {.find_elf = open_module,
                                             .find_debuginfo = dwfl_build_id_find_debuginfo};
    named_process = process;
    Dwfl *modules = must_have(dwfl_begin(&callbacks));
    dwfl_linux_proc_report(modules, process);
    dwfl_report_end(modules, NULL, NULL);
    return modules;
}

struct code_name code_names_find(Dwfl *modules, uint64_t return_address)
{
    const uint64_t call = return_address - 1;
    struct code_name name = {.offset = call};
    Dwfl_Module *module = dwfl_addrmodule(modules, call);
    if (!module)
        return name;
    Dwarf_Addr bias = 0;
    name.module = dwfl_module_info(module, NULL, &bias, NULL, NULL, NULL, NULL, NULL);
    dwfl_module_getelf(module, &bias);
    name.offset -= bias;
    name.function = dwfl_module_addrname(module, call);
    Dwfl_Line *line = dwfl_module_getsrc(module, call);
    if (line)
        name.file = dwfl_lineinfo(line, NULL, &name.line, NULL, NULL, NULL);
    return name;
}
