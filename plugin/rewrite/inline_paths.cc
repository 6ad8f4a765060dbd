#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/gimple/allocators.h"
#include "plugin/gimple/references.h"
#include "plugin/gimple/symbols.h"
#include "plugin/rewrite/inline_paths.h"
#include "plugin/rewrite/shortcut.h"
#include "runtime/abi.h"

namespace
{

/* The words of abi.h's structures, whatever machine the compiler runs on. */
const unsigned WORD_SIZE = 8;
enum { SLOT_THREAD, SLOT_LIST };
enum { LIST_HEAD, LIST_SCALE, LIST_BOUND, LIST_MEMORY, LIST_KEY };
enum { BLOCK_LINK, BLOCK_STAMP };

/* GCC clears larger blocks with `rep stos`, which is slow to start. */
const uint64_t ZEROING_STEP = 32;
const uint64_t MAX_INLINE_ZEROING = 192;

/* Unlikely enough to be laid out of line, yet not cold: a refill comes this way, and so does
 * every call when the runtime is absent. */
profile_probability seldom()
{
    return profile_probability::guessed_always().apply_scale(1, 50);
}

tree size_constant(uint64_t value)
{
    return build_int_cstu(size_type_node, value);
}

/* The way to a list is volatile, as is every store, or GCC would carry a list's head across a call
 * that it thinks pure, or a thread's address across a switch of context. */
tree volatile_word(tree address, unsigned index, addr_space_t space = ADDR_SPACE_GENERIC)
{
    tree type =
        build_qualified_type(size_type_node, TYPE_QUAL_VOLATILE | ENCODE_QUAL_ADDR_SPACE(space));
    tree reference = memory_at(address, type, uint64_t(index) * WORD_SIZE);
    TREE_THIS_VOLATILE(reference) = 1;
    TREE_SIDE_EFFECTS(reference) = 1;
    return reference;
}

tree load_word(code_builder &code, tree address, unsigned index)
{
    return code.load(volatile_word(address, index));
}

/* A list's address is new to GCC each time, so it cannot reuse or hoist a plain load from there. It
 * can fold one into an instruction. */
tree list_word(code_builder &code, tree list, unsigned index)
{
    return code.load(memory_at(list, size_type_node, uint64_t(index) * WORD_SIZE));
}

tree add(code_builder &code, tree left, tree right)
{
    return code.compute(PLUS_EXPR, TREE_TYPE(left), left, code.convert(TREE_TYPE(left), right));
}

/* The site's size. Sizes beyond a row go to `slow`, before any product can overflow. */
tree checked_size(code_builder &code, gcall *call, basic_block slow)
{
    auto check = [&](tree value, uint64_t limit) {
        if (TREE_CODE(value) != INTEGER_CST)
            code.branch(GT_EXPR, value, size_constant(limit), slow, seldom());
        return value;
    };
    std::vector<tree> factors = allocator_arguments(call, "s");
    for (tree &factor : factors)
        factor = code.convert(size_type_node, factor);
    if (factors.size() == 1)
        return check(factors[0], ABI_ROW_MAX_SIZE);

    if (TREE_CODE(factors[0]) == INTEGER_CST)
        std::swap(factors[0], factors[1]);
    auto product = [&] { return code.compute(MULT_EXPR, size_type_node, factors[0], factors[1]); };
    if (TREE_CODE(factors[1]) == INTEGER_CST) {
        uint64_t scale = tree_to_uhwi(factors[1]);
        check(factors[0], scale ? ABI_ROW_MAX_SIZE / scale : 0);
        return scale == 1 ? factors[0] : product();
    }
    check(code.compute(BIT_IOR_EXPR, size_type_node, factors[0], factors[1]),
          2 * ABI_ROW_MAX_SIZE - 1);
    return check(product(), ABI_ROW_MAX_SIZE);
}

tree offset_in_row(code_builder &code, tree size)
{
    tree rounded = add(code, size, size_constant(ABI_GRANULE - 1));
    tree index = code.compute(RSHIFT_EXPR, size_type_node, rounded,
                              build_int_cst(integer_type_node, exact_log2(ABI_GRANULE)));
    return code.compute(MULT_EXPR, size_type_node, index, size_constant(ABI_LIST_SIZE));
}

/* Goes to `unbound` if the list slot, which starts at word `first` of `slot`, leads nowhere. */
tree find_list(code_builder &code, tree slot, unsigned first, basic_block unbound)
{
    tree thread = load_word(code, build_fold_addr_expr(slot), first + SLOT_THREAD);
    code.branch(EQ_EXPR, thread, size_constant(0), unbound, seldom());
    tree in_thread =
        build_qualified_type(size_type_node, ENCODE_QUAL_ADDR_SPACE(THREAD_ADDRESS_SPACE));
    tree distance = code.load(volatile_word(code.convert(build_pointer_type(in_thread), thread), 0,
                                            THREAD_ADDRESS_SPACE));
    return add(code, distance, load_word(code, build_fold_addr_expr(slot), first + SLOT_LIST));
}

void require_block(code_builder &code, tree list, tree offset, basic_block slow)
{
    tree product =
        code.compute(MULT_EXPR, size_type_node, list_word(code, list, LIST_SCALE), offset);
    code.branch(GE_EXPR, product, list_word(code, list, LIST_BOUND), slow, seldom());
}

void emit_zeroing(code_builder &code, tree object, tree size)
{
    if (TREE_CODE(size) != INTEGER_CST || tree_to_uhwi(size) > MAX_INLINE_ZEROING) {
        code.call(builtin_decl_explicit(BUILT_IN_MEMSET), {object, integer_zero_node, size});
        return;
    }
    const uint64_t length = tree_to_uhwi(size);
    for (uint64_t offset = 0; offset < length; offset += ZEROING_STEP) {
        tree piece = build_array_type_nelts(char_type_node, MIN(ZEROING_STEP, length - offset));
        code.store(memory_at(object, piece, offset), build_constructor(piece, nullptr));
    }
}

bool resizes(const allocator &callee)
{
    return callee.kind == ALLOCATOR_REALLOC || callee.kind == ALLOCATOR_REALLOCARRAY;
}

/* One slot serves all of a unit's releases of one size through one function. */
tree release_slot(gcall *call, uint64_t size)
{
    static std::map<std::pair<const allocator *, uint64_t>, tree> slots;
    tree &slot = slots[{allocator_called(call), size}];
    if (!slot)
        slot = keep_tree(create_slot(LIST_SLOT_WORDS));
    return slot;
}

void emit_push(code_builder &code, tree object, tree list, basic_block slow)
{
    tree offset = code.compute(MINUS_EXPR, size_type_node, code.convert(size_type_node, object),
                               list_word(code, list, LIST_MEMORY));
    require_block(code, list, offset, slow);
    /* Alias analysis takes this object and its memory's next tenant to be distinct, so only a
     * barrier keeps their accesses in order. */
    code.add(build_memory_barrier());
    tree key = list_word(code, list, LIST_KEY);
    code.branch(EQ_EXPR, load_word(code, object, BLOCK_STAMP), key, slow, seldom());
    code.store(volatile_word(object, BLOCK_STAMP), key);
    code.store(volatile_word(object, BLOCK_LINK), add(code, key, list_word(code, list, LIST_HEAD)));
    code.store(volatile_word(list, LIST_HEAD), offset);
}

tree set_aside(code_builder &code, tree value)
{
    tree copy = make_ssa_name(TREE_TYPE(value));
    code.add(build_opaque_copy(copy, value));
    return copy;
}

/* Binds the slot on the way to the original call. Only a copy of the object's address lives across
 * that, or the inline path would pay for saving a register. */
void emit_binding(code_builder &code, gcall *call, tree slot, uint64_t size)
{
    tree bind = runtime_function("callsite_bind_list", void_type_node,
                                 {ptr_type_node, size_type_node, ptr_type_node});
    basic_block original = gimple_bb(call);
    code.branch_if_absent(bind, original, profile_probability::very_likely());
    tree object = gimple_call_arg(call, 0);
    std::vector<arrival> arrivals;
    for (unsigned i = 0; i < EDGE_COUNT(original->preds); i++)
        arrivals.push_back({EDGE_PRED(original, i), object});

    tree kept = set_aside(code, object);
    code.call(bind, {build_fold_addr_expr(slot), size_constant(size), callee_address(call)});
    tree restored = set_aside(code, kept);
    arrivals.push_back({code.jump(original), restored});
    gimple_call_set_arg(call, 0,
                        merge_values(make_ssa_name(TREE_TYPE(object)), original, arrivals));
    update_stmt(call);
}

} // namespace

const char *inline_obstacle(gcall *call)
{
    if (arguments().generate)
        return "this is a training build";
    if (!arguments().inline_paths)
        return "no-inline was given";
    if (!target_has_inline_paths())
        return "this target has none";
    if (!optimize || optimize_debug || optimize_size)
        return "the function is not optimized for speed";
    if (!optimize_bb_for_speed_p(gimple_bb(call)))
        return "the code is cold";
    return nullptr;
}

const char *inline_allocation_obstacle(gcall *call, unsigned long hint)
{
    if (hint & HINT_RARE)
        return "the site is rare";
    const allocator &callee = *allocator_called(call);
    if (callee.kind != ALLOCATOR_MALLOC && callee.kind != ALLOCATOR_CALLOC && !resizes(callee))
        return "this function has none";
    if (callee.kind == ALLOCATOR_CALLOC && !builtin_decl_explicit_p(BUILT_IN_MEMSET))
        return "the language has no memset";
    if (resizes(callee) && !may_be_null(gimple_call_arg(call, 0)))
        return "it always resizes an object";
    uint64_t size = 0;
    if (constant_size(call, &size) && (size == 0 || size > ABI_ROW_MAX_SIZE))
        return "no list holds that size";
    return nullptr;
}

tree emit_inline_allocation(code_builder &code, gcall *call, unsigned long hint, tree slot,
                            basic_block slow)
{
    const allocator &callee = *allocator_called(call);
    if (resizes(callee)) {
        tree old = gimple_call_arg(call, 0);
        if (!integer_zerop(old))
            code.branch(NE_EXPR, old, build_zero_cst(TREE_TYPE(old)), slow,
                        profile_probability::unlikely());
    }
    tree size = checked_size(code, call, slow);
    tree list = find_list(code, slot, 1, slow);
    if ((hint & HINT_FOLLOWS_CONTEXT) || !(hint & HINT_CONSTANT_SIZE))
        list = add(code, list, offset_in_row(code, size));
    list = code.convert(ptr_type_node, list);

    tree offset = list_word(code, list, LIST_HEAD);
    require_block(code, list, offset, slow);
    tree memory = list_word(code, list, LIST_MEMORY);
    tree object = code.convert(ptr_type_node, add(code, memory, offset));
    tree link = load_word(code, object, BLOCK_LINK);
    tree next = code.compute(MINUS_EXPR, size_type_node, link, list_word(code, list, LIST_KEY));
    code.store(volatile_word(list, LIST_HEAD), next);
    code.store(volatile_word(object, BLOCK_STAMP), size_constant(0));
    /* A block that was freed long ago is in no cache. Fetch it while this one is in use. */
    if (builtin_decl_explicit_p(BUILT_IN_PREFETCH))
        code.call(builtin_decl_explicit(BUILT_IN_PREFETCH), {add(code, memory, next)});
    if (callee.kind == ALLOCATOR_CALLOC)
        emit_zeroing(code, object, size);
    return object;
}

void emit_inline_release(gcall *call, uint64_t size)
{
    ASSERT(size > 0 && size <= ABI_ROW_MAX_SIZE && !shortcut_obstacle(call));
    tree slot = release_slot(call, size);
    shortcuts paths(call);
    code_builder code = paths.start();
    basic_block no_list = code.new_block();

    tree list = code.convert(ptr_type_node, find_list(code, slot, 0, no_list));
    emit_push(code, gimple_call_arg(call, 0), list, gimple_bb(call));
    paths.finish(code, NULL_TREE);

    code.move_to(no_list);
    emit_binding(code, call, slot, size);
    paths.close();
}
