/* Has `make` and ccache compile again when the profile changes. */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/contexts/passes.h"
#include "plugin/frames/profile_library.h"

/* From the C family's preprocessor, which lto1 and other languages lack. */
void pp_file_change(const line_map_ordinary *) __attribute__((weak));
class mkdeps;
extern struct cpp_reader *parse_in __attribute__((weak));
mkdeps *cpp_get_deps(cpp_reader *) __attribute__((weak));
void deps_add_dep(mkdeps *, const char *) __attribute__((weak));

namespace
{

/* ccache may hand what it learns of a source with a relative path to another checkout. */
std::string name_for_build_tools()
{
    const bool shared = arguments().profile_is_mapped && !IS_ABSOLUTE_PATH(main_input_filename);
    char *relative = shared ? relative_path(arguments().profile) : nullptr;
    std::string name = relative ? relative : arguments().profile;
    free(relative);
    return name;
}

/* `make` would stop at a dependency that is missing, as a lenient build's profile may be. */
void add_dependency(const char *name)
{
    mkdeps *dependencies = &parse_in && parse_in ? cpp_get_deps(parse_in) : nullptr;
    if (dependencies && access(arguments().profile, F_OK) == 0)
        deps_add_dep(dependencies, name);
}

/* ccache hashes the preprocessor's output and the files named in it, but not a file named in a
 * plugin argument. So that output gains a line marker whose file is the profile and whose line
 * number is a hash of it. It stands before any code, so it changes nothing else. */
void add_line_marker(const char *name)
{
    input profile;
    failure ignored; /* Compiling reports it. */
    if (!flag_preprocess_only || !pp_file_change ||
        !input_open(&profile, arguments().profile, &ignored))
        return;
    const linenum_type line = hash_bytes(profile.bytes, profile.size, 0) % INT_MAX;
    input_close(&profile);

    const line_map_ordinary source = *LINEMAPS_LAST_ORDINARY_MAP(line_table);
    for (const auto &place :
         {std::make_pair(name, line), std::make_pair(source.to_file, source.to_line)})
        pp_file_change(linemap_check_ordinary(
            linemap_add(line_table, LC_RENAME, 0, place.first, place.second)));
}

} // namespace

void show_profile_to_build_tools()
{
    /* The line table keeps the pointer. */
    static const std::string name = name_for_build_tools();
    /* `digest=` cannot stand in for the marker: flags that a build has stored may be out of date.
     */
    add_line_marker(name.c_str());
    add_dependency(name.c_str());
}
