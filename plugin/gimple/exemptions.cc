#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/exemptions.h"
#include "plugin/gimple/symbols.h"

namespace
{

/* The flag itself belongs to the C front ends, and so is not in every compiler. */
bool is_freestanding()
{
    bool freestanding = false;
    for (unsigned i = 0; i < save_decoded_options_count; i++) {
        const cl_decoded_option &option = save_decoded_options[i];
        if (option.opt_index == OPT_ffreestanding)
            freestanding = option.value;
        else if (option.opt_index == OPT_fhosted)
            freestanding = !option.value;
    }
    return freestanding;
}

bool is_ifunc_resolver()
{
    ipa_ref *alias = nullptr;
    FOR_EACH_ALIAS(cgraph_node::get(current_function_decl), alias)
    {
        if (alias->referring->ifunc_resolver)
            return true;
    }
    return false;
}

} // namespace

const char *function_exemption()
{
    static const bool freestanding = is_freestanding();
    if (flag_sanitize & (SANITIZE_ADDRESS | SANITIZE_HWADDRESS | SANITIZE_THREAD | SANITIZE_LEAK))
        return "a sanitizer owns the heap";
    if (freestanding)
        return "the code is freestanding";
    /* The linker finds calls that need a large stack only if they are direct. */
    if (flag_split_stack)
        return "the code uses split stacks";
    if (is_ifunc_resolver())
        return "an ifunc resolver runs before relocation";
    if (unit_defines(get_identifier("malloc_with_data")))
        return "this code defines malloc_with_data";
    return nullptr;
}
