/* One site with a cold caller, a notcold one, and one that the profile lacks. */
#include "placement.h"

LINK void *make(void)
{
    return malloc(48);
}

LINK void *archive(void)
{
    return make();
}

LINK void *session(void)
{
    return make();
}

int main(void)
{
    report("archive", archive());
    report("session", session());
    report("unseen", make());
    return 0;
}
