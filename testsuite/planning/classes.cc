/* One site with a cold and a hot caller, in the ways that C++ has. */
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "batch.h"

struct object {
    char bytes[OBJECT_SIZE];
};

struct factory {
    virtual ~factory() = default;
    virtual object *make() = 0;
};

struct heap_factory : factory {
    object *make() override
    {
        return new object;
    }
};

struct array_factory : factory {
    object *make() override
    {
        return new object[1];
    }
};

/* Its virtual base gives each constructor two bodies. */
struct holder : virtual object {
    object *held;
    __attribute__((noinline)) holder() : object(), held(new object) {}
};

struct derived_holder : holder {
};

namespace
{

heap_factory heap;
array_factory array;
factory *volatile factories[] = {&heap, &array};

void virtual_call(batch *batch, int i)
{
    batch->idle[i] = factories[i % 2]->make();
    batch->busy[i] = factories[i % 2]->make();
}

using table = std::map<int, std::string>;
table archive;
table sessions;

/* The characters are allocated inside libstdc++. */
void map_strings(batch *batch, int i)
{
    archive[i] = std::string(OBJECT_SIZE, 'a');
    sessions[i] = std::string(OBJECT_SIZE, 's');
    batch->idle[i] = &archive[i][0];
    batch->busy[i] = &sessions[i][0];
}

std::map<int, object> cold_nodes;
std::map<int, object> hot_nodes;

void map_nodes(batch *batch, int i)
{
    batch->idle[i] = &cold_nodes[i];
    batch->busy[i] = &hot_nodes[i];
}

std::string kept[2][BATCH];

__attribute__((noinline)) std::string decorate(batch *batch, int i)
{
    std::string scratch(OBJECT_SIZE, 't');
    note_temporary(batch, i, &scratch[0]);
    return scratch.substr(1) + "!";
}

void string_temporaries(batch *batch, int i)
{
    kept[0][i] = decorate(batch, i);
    kept[1][i] = decorate(batch, i);
    batch->busy[i] = &kept[0][i][0];
    batch->idle[i] = &kept[1][i][0];
}

std::vector<object> vectors[2][BATCH];

void vector_growth(batch *batch, int i)
{
    vectors[0][i].push_back(object());
    vectors[1][i].push_back(object());
    batch->idle[i] = vectors[0][i].data();
    batch->busy[i] = vectors[1][i].data();
}

void allocate_and_throw(void **result, bool fail)
{
    *result = new object;
    if (fail)
        throw 1;
}

void (*volatile throwing)(void **result, bool fail) = allocate_and_throw;

void exception_caught_here(batch *batch, int i)
{
    try {
        throwing(&batch->idle[i], true);
    } catch (int) {
        throwing(&batch->busy[i], false);
    }
}

__attribute__((noinline)) void load_and_throw(batch *batch, int i)
{
    throwing(&batch->idle[i], true);
}

void exception_passes(batch *batch, int i)
{
    try {
        load_and_throw(batch, i);
    } catch (int) {
    }
    throwing(&batch->busy[i], false);
}

template <int tag> __attribute__((noinline)) object *make_tagged()
{
    return new object;
}

void templates(batch *batch, int i)
{
    batch->idle[i] = make_tagged<1>();
    batch->busy[i] = make_tagged<2>();
}

void lambdas(batch *batch, int i)
{
    const auto first = [] { return std::make_unique<object>(); };
    const auto second = [] { return std::make_unique<object>(); };
    batch->idle[i] = first().release();
    batch->busy[i] = second().release();
}

void constructors(batch *batch, int i)
{
    batch->idle[i] = i % 2 ? holder().held : derived_holder().held;
    batch->busy[i] = i % 2 ? holder().held : derived_holder().held;
}

} // namespace

/* namesake.cc has one just like it, in its own anonymous namespace. */
namespace
{
object *namesake()
{
    return new object;
}
} // namespace

void *allocate_by_namesake();

static void anonymous_namesakes(batch *batch, int i)
{
    batch->idle[i] = allocate_by_namesake();
    batch->busy[i] = namesake();
}

const scenario scenarios[] = {
    {"virtual_call", virtual_call},
    {"map_strings", map_strings},
    {"map_nodes", map_nodes},
    {"string_temporaries", string_temporaries},
    {"vector_growth", vector_growth},
    {"exception_caught_here", exception_caught_here},
    {"exception_passes", exception_passes},
    {"templates", templates},
    {"lambdas", lambdas},
    {"constructors", constructors},
    {"anonymous_namesakes", anonymous_namesakes},
    {nullptr, nullptr},
};
