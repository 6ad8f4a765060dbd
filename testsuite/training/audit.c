/* An audit library, under which the loader has little static TLS to spare. */
#include <link.h>

unsigned la_version(unsigned version)
{
    return version < LAV_CURRENT ? version : LAV_CURRENT;
}
