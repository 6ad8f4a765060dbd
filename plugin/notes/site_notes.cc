#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/calls.h"
#include "plugin/gimple/symbols.h"
#include "plugin/notes/elf_note.h"
#include "plugin/notes/site_notes.h"
#include "runtime/abi.h"

namespace
{

/* A hint has the part when (hint & mask) == value. */
struct hint_name {
    unsigned long mask;
    unsigned long value;
    const char *name;
};

const hint_name hint_names[] = {
    {HINT_HOTNESS, CALLSITE_COLD, "cold"},
    {HINT_HOTNESS, CALLSITE_NOTCOLD, "notcold"},
    {HINT_HOTNESS, CALLSITE_HOT, "hot"},
    {HINT_LIFETIME, CALLSITE_SHORT_LIVED, "short-lived"},
    {HINT_LIFETIME, CALLSITE_LONG_LIVED, "long-lived"},
    {CALLSITE_POLLUTING, CALLSITE_POLLUTING, "polluting"},
    {HINT_STREAMED, HINT_STREAMED, "streamed"},
    {HINT_GUESSED, HINT_GUESSED, "guessed"},
    {HINT_CONSTANT_SIZE, HINT_CONSTANT_SIZE, "constant-size"},
    {HINT_FOLLOWS_CONTEXT, HINT_FOLLOWS_CONTEXT, "follows-context"},
    {HINT_RARE, HINT_RARE, "rare"},
    {HINT_GROWS, HINT_GROWS, "grows"},
};

/* One for each function that has a site. Its body starts with the function's linkage name. */
std::vector<elf_note> notes;
bool has_sites;
unsigned long site_count;
unsigned long cold_count;

elf_note &current_note()
{
    const char *symbol = symbol_name(current_function_decl);
    if (notes.empty() || strcmp(notes.back().body.c_str(), symbol) != 0) {
        const bool tied = ASSEMBLER_HAS_LINK_ORDER && flag_function_sections;
        tree group = DECL_COMDAT_GROUP(current_function_decl);
        notes.push_back({tied ? SITE_NOTES_TIED_SECTION : SITE_NOTES_SECTION, SITE_NOTES_NAME,
                         SITE_NOTES_TYPE, tied ? symbol : "",
                         group ? IDENTIFIER_POINTER(group) : ""});
        notes.back().add_string(symbol);
    }
    return notes.back();
}

/* The innermost place that is outside the system's headers: a line of std::allocator would tell
 * the user nothing. */
call_place users_place(const gimple *statement)
{
    const std::vector<call_place> places = inlined_places(statement, current_function_decl);
    return *std::find_if(places.begin(), places.end() - 1, [](const call_place &place) {
        return !DECL_IN_SYSTEM_HEADER(place.function);
    });
}

void add_entry(const gimple *statement, site_role role, const std::string &callee,
               const std::string &hint)
{
    elf_note &note = current_note();
    call_place place = users_place(statement);
    expanded_location position = expand_location(place.location);
    std::string fields[SITE_FIELDS];
    fields[SITE_ROLE] = static_cast<char>(role);
    fields[SITE_FUNCTION] =
        place.function == current_function_decl ? "" : symbol_name(place.function);
    fields[SITE_FILE] = position.file ? lbasename(position.file) : "";
    fields[SITE_LINE] = std::to_string(position.line);
    fields[SITE_CALLEE] = callee;
    fields[SITE_HINT] = hint;
    for (const std::string &field : fields)
        note.add_string(field);
}

/* One write to a file in append mode keeps the lines of parallel compilers apart. The tally is
 * only a report, so failing to write it must not fail the build. */
void write_tally()
{
    const char *path = getenv("CALLSITE_BUILD_TALLY");
    /* The flag is set in the second of -fcompare-debug's two compilations. */
    if (!path || flag_compare_debug)
        return;
    int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        return;
    dprintf(file, "%lu %lu\n", site_count, cold_count);
    close(file);
}

} // namespace

std::string describe_hint(unsigned long hint)
{
    std::string text;
    for (const hint_name &known : hint_names) {
        if ((hint & known.mask) == known.value)
            text += (text.empty() ? "" : ",") + std::string(known.name);
    }
    return text;
}

void note_site(gcall *call, const char *callee, site_role role, unsigned long hint, bool is_hook)
{
    site_count += role != ROLE_CONTEXT;
    cold_count += (hint & HINT_HOTNESS) == CALLSITE_COLD;
    has_sites = true;
    const std::string parts = describe_hint(hint);
    add_entry(call, role, callee, is_hook ? parts + (parts.empty() ? "" : ",") + "hook" : parts);
}

void note_prefetch(const gimple *load, const std::string &name, int distance)
{
    add_entry(load, ROLE_PREFETCH, name, std::to_string(distance));
}

bool unit_has_sites()
{
    return has_sites;
}

void write_site_notes()
{
    if (seen_error())
        return;
    for (const elf_note &note : notes)
        note.write();
    write_tally();
}
