#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/frames/call_list.h"
#include "plugin/gimple/symbols.h"
#include "plugin/notes/mixed_stages.h"
#include "plugin/notes/remarks.h"
#include "plugin/notes/site_notes.h"

/* The linker prints the section's text at a reference to the symbol that ends its name, and every
 * training unit has one. The section is excluded from the output, where it would trouble those who
 * train their own program with a finished library. */
void write_link_warning()
{
    if (!asm_out_file || !(arguments().profile || unit_has_sites()))
        return;
    fputs("\t.pushsection .gnu.warning.callsite_training_attach,\"e\",%progbits\n"
          "\t.string \"callsite: this was compiled for training, but other objects were not; "
          "clean the build and run it again\"\n"
          "\t.popsection\n",
          asm_out_file);
}

/* Only training needs the name of a function's file. */
static bool is_from_other_stage(tree function)
{
    if (has_attribute(function, UNSEEN_ATTRIBUTE))
        return arguments().generate;
    const std::vector<const call_list *> lists = call_lists_of(function);
    return !lists.empty() && (*lists[0]->text(lists[0]->file) != '\0') != arguments().generate;
}

void check_lto_stages()
{
    /* The objects' names are behind a header that GCC 11 installs incomplete. */
    std::set<std::string> sources;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION(node)
    {
        if (!node->lto_file_data || !is_from_other_stage(node->decl))
            continue;
        const_tree unit = get_ultimate_context(node->decl);
        sources.insert(unit && DECL_NAME(unit) ? IDENTIFIER_POINTER(DECL_NAME(unit))
                                               : symbol_name(node->decl));
    }
    for (const std::string &name : sources) {
        WARN("callsite: %s was compiled %s; clean the build and run it again", name.c_str(),
             arguments().generate ? "with a profile, so training will miss it"
                                  : "for training, so it gets no hints");
    }
}
