#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"
#include "plugin/gimple/symbols.h"
#include "plugin/notes/site_notes.h"
#include "plugin/passes.h"
#include "plugin/rewrite/guesses.h"
#include "runtime/abi.h"

namespace
{

const unsigned NOTE_ALIGNMENT = 4;

struct function_note {
    std::string symbol;
    std::string group; /* Its COMDAT group, or "". */
    std::string body;
};

std::vector<function_note> notes;
unsigned long site_count;
unsigned long cold_count;

void append(std::string *body, const std::string &field)
{
    body->append(field.c_str(), field.size() + 1);
}

function_note &current_note()
{
    const char *symbol = symbol_name(current_function_decl);
    if (notes.empty() || notes.back().symbol != symbol) {
        tree group = DECL_COMDAT_GROUP(current_function_decl);
        notes.push_back({symbol, group ? IDENTIFIER_POINTER(group) : "", ""});
        append(&notes.back().body, symbol);
    }
    return notes.back();
}

struct source_place {
    tree function;
    location_t location;
};

/* The innermost place on the call's inline stack that is outside the system's headers: a line of
 * std::allocator would tell the user nothing. */
source_place users_place(gcall *call)
{
    location_t location = gimple_location(call);
    for (tree block = gimple_block(call); block && TREE_CODE(block) == BLOCK;
         block = BLOCK_SUPERCONTEXT(block)) {
        tree inlined = inlined_function_outer_scope_p(block) ? block_ultimate_origin(block) : NULL;
        if (!inlined || TREE_CODE(inlined) != FUNCTION_DECL)
            continue;
        if (!DECL_IN_SYSTEM_HEADER(inlined))
            return {inlined, location};
        location = BLOCK_SOURCE_LOCATION(block);
    }
    return {current_function_decl, location};
}

const char *callee_name(gcall *call)
{
    if (const allocator *known = allocator_called(call))
        return known->name;
    return gimple_call_fndecl(call) ? symbol_name(gimple_call_fndecl(call)) : "";
}

/* The note shares its function's fate when the linker drops a duplicate or collects garbage. */
void open_section(const function_note &note)
{
    bool grouped = !note.group.empty();
    bool linked = ASSEMBLER_HAS_LINK_ORDER && flag_function_sections;
    fprintf(asm_out_file, "\t.pushsection %s,\"%s%s\",%%note",
            linked ? SITE_NOTES_TIED_SECTION : SITE_NOTES_SECTION, linked ? "o" : "",
            grouped ? "G" : "");
    if (linked)
        fprintf(asm_out_file, ",%s", note.symbol.c_str());
    if (grouped)
        fprintf(asm_out_file, ",%s,comdat", note.group.c_str());
    fprintf(asm_out_file, "\n\t.balign %u\n", NOTE_ALIGNMENT);
}

void write_padded(const std::string &bytes)
{
    assemble_string(bytes.data(), bytes.size());
    fprintf(asm_out_file, "\t.balign %u, 0\n", NOTE_ALIGNMENT);
}

void write_note(const function_note &note)
{
    open_section(note);
    fprintf(asm_out_file, "\t.4byte %zu, %zu, %d\n", sizeof SITE_NOTES_NAME, note.body.size(),
            SITE_NOTES_TYPE);
    write_padded({SITE_NOTES_NAME, sizeof SITE_NOTES_NAME});
    write_padded(note.body);
    fputs("\t.popsection\n", asm_out_file);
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

void finish_unit(void *, void *)
{
    if (seen_error())
        return;
    for (const function_note &note : notes)
        write_note(note);
    write_tally();
}

} // namespace

void note_site(gcall *call, site_role role, unsigned long hint)
{
    site_count += role != ROLE_CONTEXT;
    cold_count += (hint & HINT_HOTNESS) == CALLSITE_COLD;

    function_note &note = current_note();
    source_place place = users_place(call);
    expanded_location position = expand_location(place.location);
    std::string fields[SITE_FIELDS];
    fields[SITE_ROLE] = static_cast<char>(role);
    fields[SITE_FUNCTION] =
        place.function == current_function_decl ? "" : symbol_name(place.function);
    fields[SITE_FILE] = position.file ? lbasename(position.file) : "";
    fields[SITE_LINE] = std::to_string(position.line);
    fields[SITE_CALLEE] = callee_name(call);
    fields[SITE_HINT] = describe_hint(hint);
    for (const std::string &field : fields)
        append(&note.body, field);
}

void register_site_notes()
{
    on_event(PLUGIN_FINISH_UNIT, finish_unit);
}
