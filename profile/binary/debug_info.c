/* libdw's own searches by address scan every symbol and every entry of a unit, and miss the
 * origins that LTO puts in other units. So units, functions and symbols are indexed here. */
#include "profile/binary/debug_info.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "profile/binary/elf_file.h"

/* Damaged DWARF could nest without end. */
enum { MAX_NESTING = 256 };

struct range {
    uint64_t start, end;
    const char *name;        /* Of a symbol. */
    Dwarf_Off offset;        /* Of a unit or function. */
    struct ranges *contents; /* A unit's functions, once they are needed. */
};

struct ranges {
    struct range *items;
    size_t count;
};

struct debug_info {
    Dwarf *dwarf;
    struct ranges units, symbols;
    struct inline_frame frames[MAX_NESTING];
    char *symbol_name;
};

static void add_range(struct ranges *ranges, struct range range)
{
    /* What the linker discarded is left at address 0. */
    if (range.start && range.start < range.end)
        APPEND(ranges->items, ranges->count, range);
}

/* Of several names for one address the last is used: that with the fewest leading underscores,
 * so strdup and not __strdup. */
static int compare_ranges(const void *left, const void *right)
{
    const struct range *a = left, *b = right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if (!a->name || !b->name)
        return COMPARE(b->offset, a->offset);
    const int order = (int)strspn(b->name, "_") - (int)strspn(a->name, "_");
    return order ? order : strcmp(b->name, a->name);
}

static void sort_ranges(struct ranges *ranges)
{
    if (ranges->count)
        qsort(ranges->items, ranges->count, sizeof *ranges->items, compare_ranges);
}

static struct range *find_range(const struct ranges *ranges, uint64_t address)
{
    size_t low = 0, high = ranges->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (ranges->items[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low && address < ranges->items[low - 1].end ? &ranges->items[low - 1] : NULL;
}

static int add_entry(Dwarf_Die *entry, void *ranges)
{
    Dwarf_Addr base = 0, start = 0, end = 0;
    for (ptrdiff_t next = 0; (next = dwarf_ranges(entry, next, &base, &start, &end)) > 0;)
        add_range(ranges, (struct range){start, end, .offset = dwarf_dieoffset(entry)});
    return DWARF_CB_OK;
}

static void add_symbol(const char *name, const GElf_Sym *symbol, void *ranges)
{
    if (GELF_ST_TYPE(symbol->st_info) == STT_FUNC && symbol->st_shndx != SHN_UNDEF)
        add_range(ranges, (struct range){symbol->st_value, symbol->st_value + symbol->st_size,
                                         .name = name});
}

struct debug_info *debug_info_open(const struct binary *binary, const struct binary *debug_file)
{
    struct debug_info *info = allocate(1, sizeof *info);
    if (!symbols_walk(binary->elf, ".symtab", add_symbol, &info->symbols) &&
        !symbols_walk(debug_file->elf, ".symtab", add_symbol, &info->symbols))
        symbols_walk(binary->elf, ".dynsym", add_symbol, &info->symbols);
    sort_ranges(&info->symbols);

    info->dwarf =
        dwarf_begin_elf(debug_file->elf ? debug_file->elf : binary->elf, DWARF_C_READ, NULL);
    Dwarf_Die entry;
    Dwarf_CU *unit = NULL;
    while (dwarf_get_units(info->dwarf, unit, &unit, NULL, NULL, &entry, NULL) == 0)
        if (entry.addr)
            add_entry(&entry, &info->units);
    sort_ranges(&info->units);
    return info;
}

void debug_info_close(struct debug_info *info)
{
    if (!info)
        return;
    for (size_t i = 0; i < info->units.count; i++) {
        struct ranges *functions = info->units.items[i].contents;
        if (functions)
            free(functions->items);
        free(functions);
    }
    free(info->units.items);
    free(info->symbols.items);
    free(info->symbol_name);
    dwarf_end(info->dwarf);
    free(info);
}

static bool find_function(struct debug_info *info, uint64_t address, Dwarf_Die *unit,
                          Dwarf_Die *function)
{
    struct range *range = find_range(&info->units, address);
    if (!range || !dwarf_offdie(info->dwarf, range->offset, unit))
        return false;
    if (!range->contents) {
        range->contents = allocate(1, sizeof *range->contents);
        dwarf_getfuncs(unit, add_entry, range->contents, 0);
        sort_ranges(range->contents);
    }
    range = find_range(range->contents, address);
    return range && dwarf_offdie(info->dwarf, range->offset, function);
}

static bool enter_scope(Dwarf_Die *scope, uint64_t address)
{
    Dwarf_Die child;
    for (int last = dwarf_child(scope, &child); !last; last = dwarf_siblingof(&child, &child)) {
        if (dwarf_haspc(&child, address) == 1) {
            *scope = child;
            return true;
        }
    }
    return false;
}

static uint32_t number_of(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word value = 0;
    return dwarf_formudata(dwarf_attr_integrate(entry, name, &attribute), &value) == 0 ? value : 0;
}

static const char *text_of(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    return dwarf_formstring(dwarf_attr_integrate(entry, name, &attribute));
}

static struct function describe_function(Dwarf_Die *entry)
{
    const char *name = text_of(entry, DW_AT_linkage_name);
    /* In C, a linkage name is an internal alias such as __GI___strdup. */
    if (!name || !starts_with(name, "_Z"))
        name = text_of(entry, DW_AT_name);
    const char *file = dwarf_decl_file(entry);
    return (struct function){.name = name && *name ? name : "?",
                             .file = file ? file : "",
                             .line = number_of(entry, DW_AT_decl_line)};
}

static void set_position(struct inline_frame *frame, uint32_t line, uint32_t column)
{
    frame->call = (struct call){.callee = "", .column = column};
    if (line && frame->function.line)
        frame->call.line_offset = (int32_t)(line - frame->function.line);
}

/* The stack is built from the outside in, at the end of `info->frames`. */
static size_t find_in_dwarf(struct debug_info *info, uint64_t address,
                            const struct inline_frame **frames)
{
    Dwarf_Die unit, scope;
    if (!find_function(info, address, &unit, &scope))
        return 0;
    struct inline_frame *frame = &info->frames[MAX_NESTING - 1];
    frame->function = describe_function(&scope);
    for (int level = 1; level < MAX_NESTING && enter_scope(&scope, address); level++) {
        if (dwarf_tag(&scope) != DW_TAG_inlined_subroutine)
            continue;
        set_position(frame, number_of(&scope, DW_AT_call_line),
                     number_of(&scope, DW_AT_call_column));
        (--frame)->function = describe_function(&scope);
    }
    int line = 0, column = 0;
    Dwarf_Line *row = dwarf_getsrc_die(&unit, address);
    if (row && dwarf_lineno(row, &line) == 0)
        dwarf_linecol(row, &column);
    set_position(frame, line, column);
    *frames = frame;
    return info->frames + MAX_NESTING - frame;
}

size_t debug_info_find(struct debug_info *info, uint64_t return_address,
                       const struct inline_frame **frames)
{
    /* The return address itself may belong to the next line, or the next function. */
    const uint64_t address = return_address - 1;
    const size_t depth = find_in_dwarf(info, address, frames);
    const struct range *symbol = depth ? NULL : find_range(&info->symbols, address);
    if (!symbol)
        return depth;

    /* Without its version or compiler suffix. */
    free(info->symbol_name);
    info->symbol_name = format_text("%.*s", 1 + (int)strcspn(symbol->name + 1, ".@"), symbol->name);
    info->frames[0] = (struct inline_frame){
        .function = {.name = info->symbol_name, .file = ""},
        .call = {.callee = "", .column = return_address - symbol->start},
    };
    *frames = info->frames;
    return 1;
}
