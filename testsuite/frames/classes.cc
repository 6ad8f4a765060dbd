/* C++ gives one source function several bodies, and makes calls that the source does not show. */
#include "probe.h"

struct Base {
    Base()
    {
        probe("constructor");
    }

    virtual ~Base()
    {
        probe("destructor");
    }
};

struct Face {
    virtual int act() = 0;
    virtual Face *self() = 0;
};

struct Derived : Base, Face {
    int act() override
    {
        return probe("thunk");
    }

    Derived *self() override
    {
        return probe("covariant") ? this : nullptr;
    }
};

template <typename T> int generic()
{
    return probe("template");
}

namespace
{
int same_name()
{
    return probe("anonymous");
}
} // namespace

Face *volatile opaque;

/* Once this is inlined, its call is devirtualised. */
static int act_on(Face *face)
{
    return face->act();
}

int main()
{
    Base *made = new Base;
    delete made;
    Derived derived;
    opaque = &derived;
    opaque->act();
    opaque->self();
    act_on(&derived);
    generic<int>();
    generic<char>();
    same_name();
    const auto lambda = [] { return probe("lambda"); };
    lambda();
    try {
        throw 1;
    } catch (int) {
        probe("handler");
    }
}
