/* Writes a training build's call table, in two stages.
 *
 * The last GIMPLE pass, which still knows each callee, writes the frames and gives each call a
 * scope of its own. The scope follows the call through RTL, where a pass that runs once no call can
 * be moved or copied puts a label after each, and lists the labels with their frames.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/calls.h"
#include "plugin/training/call_table.h"
#include "plugin/training/passes.h"
#include "profile/binary/call_table_format.h"

namespace
{

/* Labels are numbered through the unit. */
using label = unsigned;

label label_count;

std::string label_name(label number)
{
    return ".Lcallsite_table" + std::to_string(number);
}

/* Writes each distinct string and record once, after all that it refers to. */
class frame_writer
{
  public:
    label stack(const std::vector<source_frame> &frames)
    {
        label outer = record(std::vector<field>(FRAME_FIELDS));
        for (auto at = frames.rbegin(); at != frames.rend(); ++at) {
            if (at->call)
                outer = frame(*at->function, *at->call, outer);
        }
        return outer;
    }

  private:
    /* Whether it is a reference, and the label or the number. */
    using field = std::pair<bool, uint32_t>;

    field string(const char *text)
    {
        const auto added = strings.emplace(text, label_count);
        if (added.second) {
            fprintf(asm_out_file, "%s:\t.string ", label_name(label_count++).c_str());
            output_quoted_string(asm_out_file, text);
            fputc('\n', asm_out_file);
        }
        return {true, added.first->second};
    }

    label record(const std::vector<field> &fields)
    {
        const auto added = records.emplace(fields, label_count);
        if (!added.second)
            return added.first->second;
        const std::string name = label_name(label_count++);
        std::string text = name + ":\t.4byte ";
        for (const field &each : fields) {
            text += each.first ? name + "-" + label_name(each.second) : std::to_string(each.second);
            text += ',';
        }
        text.back() = '\n';
        fputs(text.c_str(), asm_out_file);
        return added.first->second;
    }

    label function(const call_list &source)
    {
        std::vector<field> fields(FUNCTION_FIELDS);
        fields[FUNCTION_NAME] = string(source.text(source.name));
        fields[FUNCTION_UNIT] = string(source.text(source.unit));
        fields[FUNCTION_FILE] = string(source.text(source.file));
        fields[FUNCTION_LINE].second = source.line;
        return record(fields);
    }

    label frame(const call_list &source, const listed_call &call, label outer)
    {
        std::vector<field> fields(FRAME_FIELDS);
        fields[FRAME_FUNCTION] = {true, function(source)};
        fields[FRAME_OUTER] = {true, outer};
        fields[FRAME_CALLEE] = string(source.text(call.callee));
        fields[FRAME_LINE_OFFSET].second = line_offset(call.line, source.line);
        fields[FRAME_COLUMN].second = call.column;
        fields[FRAME_ORDINAL].second = call.ordinal;
        fields[FRAME_SIBLINGS].second = call.siblings;
        return record(fields);
    }

    std::map<std::string, label> strings;
    std::map<std::vector<field>, label> records;
};

std::map<gcall *, source_frame> reported_loads;

/* What the first stage leaves for the second, for the function being compiled. */
std::map<tree, label> frame_of_scope;
label no_frames;

tree give_own_scope(gcall *call)
{
    tree outer = gimple_block(call) ? gimple_block(call) : DECL_INITIAL(current_function_decl);
    tree scope = make_node(BLOCK);
    TREE_USED(scope) = 1;
    BLOCK_SUPERCONTEXT(scope) = outer;
    BLOCK_CHAIN(scope) = BLOCK_SUBBLOCKS(outer);
    BLOCK_SUBBLOCKS(outer) = scope;
    gimple_set_block(call, scope);
    return scope;
}

/* Text for the assembler that makes no code. */
rtx directives(const std::string &text)
{
    return gen_rtx_ASM_INPUT_loc(VOIDmode, ggc_strdup(text.c_str()), BUILTINS_LOCATION);
}

/* Lists calls that lie in one section of code. The entries get a section of their own, which `?`
 * puts in the code's COMDAT group. The code refers to it, so --gc-sections keeps both or neither:
 * gold does not honour SHF_LINK_ORDER. */
void write_entries(const std::vector<rtx_insn *> &calls)
{
    if (calls.empty())
        return;
    const label table = label_count++;
    std::string entries = ".pushsection " CALL_TABLE_ENTRIES ",\"a?\",%progbits,unique," +
                          std::to_string(table) + "\n" + label_name(table) + ":\n";
    for (rtx_insn *call : calls) {
        const auto found = frame_of_scope.find(insn_scope(call));
        const label frame = found == frame_of_scope.end() ? no_frames : found->second;
        const std::string return_address = label_name(label_count++);
        emit_insn_after_setloc(directives(return_address + ":"), call, INSN_LOCATION(call));
        entries += "\t.4byte " + return_address + "-.\n\t.4byte " + label_name(frame) + "-.\n";
    }
    entries += "\t.popsection\n\t.reloc ., BFD_RELOC_NONE, " + label_name(table);
    emit_insn_before_setloc(directives(entries), calls[0], INSN_LOCATION(calls[0]));
}

} // namespace

/* Holds back the optimizations that would join two calls. GCC loads a function's own options
 * whenever it turns to that function, so this runs between passes. */
void keep_all_frames()
{
    flag_crossjumping = 0;
    flag_tree_tail_merge = 0;
}

void name_by_load(gcall *report, const source_frame &load)
{
    reported_loads[report] = load;
}

void write_frames()
{
    static frame_writer writer;
    frame_of_scope.clear();
    fputs("\t.pushsection " CALL_TABLE_FRAMES ",\"a\",%progbits\n", asm_out_file);
    no_frames = writer.stack({});
    for (gcall *call : function_calls()) {
        const auto load = reported_loads.find(call);
        const label frame = load != reported_loads.end()
                                ? writer.stack({load->second})
                                : writer.stack(inline_stack(call, current_function_decl));
        if (frame != no_frames)
            frame_of_scope[give_own_scope(call)] = frame;
    }
    reported_loads.clear();
    fputs("\t.popsection\n", asm_out_file);
}

void write_call_entries()
{
    std::vector<rtx_insn *> calls;
    for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
        if (CALL_P(insn) && !SIBLING_CALL_P(insn)) {
            calls.push_back(insn);
        } else if (NOTE_P(insn) && NOTE_KIND(insn) == NOTE_INSN_SWITCH_TEXT_SECTIONS) {
            write_entries(calls);
            calls.clear();
        }
    }
    write_entries(calls);
}
