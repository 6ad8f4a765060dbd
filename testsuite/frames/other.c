#include "probe.h"

static int same_name(void)
{
    return probe("static");
}

int other_file(void)
{
    same_name();
    return from_header("header");
}
