/* Adds to a log how it was built and what it has loaded, and takes less memory from the step that
 * $GAINS_FROM names. Its second half is a shared library.
 *
 * usage: witness LABEL [SOCKET]. With a socket, it answers there until a client says "q". */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#ifndef BUILD
#define BUILD "unknown"
#endif

const char *library_build(void);

#ifdef LIBRARY

const char *library_build(void)
{
    return BUILD;
}

#else

static const char *present_step(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    if (!preloaded)
        return BUILD;
    return dlsym(RTLD_DEFAULT, "malloc_with_data") ? "runtime" : "allocator";
}

static int has_gained(const char *step)
{
    static const char order[] = "plain allocator runtime plugin profile";
    const char *first = getenv("GAINS_FROM");
    return first && strstr(order, step) && strstr(order, step) >= strstr(order, first);
}

static int serve(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    unlink(path);
    /* A client that starts at once, or when the server first rests, comes too early. */
    usleep(80000);
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, sizeof address) || listen(listener, 1))
        return 1;
    for (char request = 0; request != 'q';) {
        const int client = accept(listener, NULL, NULL);
        if (read(client, &request, 1) != 1)
            return 1;
        if (request == '!')
            abort();
        close(client);
    }
    return unlink(path);
}

int main(int argc, char **argv)
{
    const char *step = present_step();
    FILE *log = fopen("runs", "a");
    fprintf(log, "%s %s %s %s\n", argv[1], step, BUILD, library_build());
    fclose(log);
    const size_t size = (has_gained(step) ? 4 : 20) << 20;
    if (mmap(NULL, size, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) ==
        MAP_FAILED)
        return 1;
    puts("output of the program");
    return argc > 2 ? serve(argv[2]) : 0;
}

#endif
