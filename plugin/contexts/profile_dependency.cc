/* Shows the profile to ccache, which hashes the preprocessor's output and the files named in it,
 * but not a file named in a plugin argument. The preprocessed text gains a line marker whose file
 * is the profile and whose line number is a hash of it. It stands before any code, so it changes
 * nothing else. `digest=` does the same job without reading the profile for each unit. */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/frames/profile_library.h"
#include "plugin/passes.h"

/* From the C family's preprocessor, which lto1 and other languages lack. */
void pp_file_change(const line_map_ordinary *) __attribute__((weak));

namespace
{

void mark_profile(void *, void *)
{
    input profile;
    failure ignored; /* Compiling reports it. */
    if (!flag_preprocess_only || !pp_file_change ||
        !input_open(&profile, arguments().profile, &ignored))
        return;
    const linenum_type line = hash_bytes(profile.bytes, profile.size, 0) % INT_MAX;
    input_close(&profile);

    const line_map_ordinary source = *LINEMAPS_LAST_ORDINARY_MAP(line_table);
    for (const auto &place : {std::make_pair(arguments().profile, line),
                              std::make_pair(source.to_file, source.to_line)})
        pp_file_change(linemap_check_ordinary(
            linemap_add(line_table, LC_RENAME, 0, place.first, place.second)));
}

} // namespace

void register_cache_marker()
{
    if (arguments().profile && !arguments().has_digest)
        on_event(PLUGIN_PRAGMAS, mark_profile);
}
