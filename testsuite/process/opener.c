/* Opens libraries built from module.c, and trades objects with them.
 * usage: opener together|in-turn|deepbind LIBRARY... */
#include <dlfcn.h>
#include <malloc.h>

#include "testsuite/allocator/expect.h"

#define COUNT 3000

static void trade(void *library, char **kept)
{
    char *(*create)(void) = dlsym(library, "module_create");
    void (*release)(void *) = dlsym(library, "module_release");
    for (int i = 0; i < COUNT; i++) {
        EXPECT(!kept[i] || (kept[i][0] == 'm' && kept[i][39] == 'm'));
        release(kept[i]);
        release(malloc(40));
        free(realloc(create(), 100));
        kept[i] = create();
        EXPECT(malloc_usable_size(kept[i]) >= 40);
    }
}

int main(int argc, char **argv)
{
    static char *kept[COUNT];
    EXPECT(argc > 2);
    int flags = RTLD_NOW | (strcmp(argv[1], "deepbind") == 0 ? RTLD_DEEPBIND : 0);
    for (int i = 2; i < argc; i++) {
        void *library = dlopen(argv[i], flags);
        if (!library)
            fprintf(stderr, "%s\n", dlerror());
        EXPECT(library);
        trade(library, kept);
        if (strcmp(argv[1], "in-turn") == 0)
            EXPECT(dlclose(library) == 0);
    }
    return 0;
}
