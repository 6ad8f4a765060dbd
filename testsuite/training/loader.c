/* Opens each library that is named, has it allocate, closes it, and runs on. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        void *library = dlopen(argv[i], RTLD_NOW);
        long *(*make_object)(void) = library ? dlsym(library, "make_object") : NULL;
        if (!make_object) {
            puts(dlerror());
            return 1;
        }
        long *object = make_object();
        dlclose(library);
        for (int turn = 0; turn < 1000; turn++) {
            void *volatile scrap = malloc(8);
            free(scrap);
        }
        free(object);
    }
    return 0;
}
