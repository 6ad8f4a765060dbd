#include "tool/shims/redirect.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/base/files.h"
#include "tool/shims/scripts.h"

static bool names_compiler_by_path(const char *token)
{
    return strchr(token, '/') && is_compiler_name(basename(token)) && !is_shim_path(token) &&
           access(token, X_OK) == 0;
}

/* The bare name is preferred, because builds copy $CC into files that they install. */
static char *shim_for(const char *compiler, const struct string_list *shimmed,
                      struct failure *failure)
{
    if (strings_contain(shimmed, compiler))
        return copy_text(basename(compiler));
    AUTO_FREE char *path = absolute_path(compiler);
    AUTO_FREE char *folder =
        write_shims(&(struct string_list){.items = &path, .count = 1}, failure);
    return folder ? format_text("%s/%s", folder, basename(compiler)) : NULL;
}

static bool redirect_token(char **token, const struct string_list *shimmed, struct failure *failure)
{
    if (!names_compiler_by_path(*token))
        return true;
    char *shim = shim_for(*token, shimmed, failure);
    if (!shim)
        return false;
    free(*token);
    *token = shim;
    return true;
}

/* `value` is like "ccache /usr/bin/gcc -m64". Returns the new value, or NULL. */
static char *redirect_value(const char *value, const struct string_list *shimmed,
                            struct failure *failure)
{
    AUTO_RELEASE struct string_list parts = strings_split(value, ' ');
    for (size_t i = 0; i < parts.count; i++)
        if (!redirect_token(&parts.items[i], shimmed, failure))
            return NULL;
    return strings_join(&parts, ' ');
}

static bool redirect_variable(const char *name, const struct string_list *shimmed,
                              struct failure *failure)
{
    const char *value = getenv(name);
    if (!value)
        return true;
    AUTO_FREE char *changed = redirect_value(value, shimmed, failure);
    if (!changed)
        return false;
    setenv(name, changed, 1);
    return true;
}

static bool assigns_compiler(const char *argument)
{
    return fnmatch("@(CC|CXX|-DCMAKE_C?(XX)_COMPILER?(:*))=*", argument, FNM_EXTMATCH) == 0;
}

static bool redirect_argument(char **argument, const struct string_list *shimmed,
                              struct failure *failure)
{
    if (!assigns_compiler(*argument))
        return true;
    const char *value = strchr(*argument, '=') + 1;
    AUTO_FREE char *changed = redirect_value(value, shimmed, failure);
    if (!changed)
        return false;
    char *assignment = format_text("%.*s%s", (int)(value - *argument), *argument, changed);
    free(*argument);
    *argument = assignment;
    return true;
}

static bool put_shims_on_path(const struct string_list *programs, struct failure *failure)
{
    if (programs->count == 0)
        return true;
    AUTO_FREE char *folder = write_shims(programs, failure);
    if (!folder)
        return false;
    AUTO_RELEASE struct string_list folders = search_path();
    AUTO_FREE char *rest = strings_join(&folders, ':');
    AUTO_FREE char *path = format_text("%s:%s", folder, rest);
    setenv("PATH", path, 1);
    return true;
}

bool redirect_compilers(struct string_list *command, struct failure *failure)
{
    AUTO_RELEASE struct string_list shimmed = {0};
    list_shimmed_programs(&shimmed);
    bool redirected = put_shims_on_path(&shimmed, failure) &&
                      redirect_variable("CC", &shimmed, failure) &&
                      redirect_variable("CXX", &shimmed, failure) &&
                      redirect_token(&command->items[0], &shimmed, failure);
    for (size_t i = 1; redirected && i < command->count; i++)
        redirected = redirect_argument(&command->items[i], &shimmed, failure);
    return redirected;
}
