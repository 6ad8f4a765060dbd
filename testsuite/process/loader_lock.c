/* Calls every allocation function while another thread holds both of the loader's locks, and again
 * in a child that has inherited them. usage: loader_lock [LIBRARY from failing_new.cc]
 * With -DHOLDER it is the library whose constructor takes the locks. */
#include <dlfcn.h>
#include <link.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testsuite/allocator/expect.h"

void stay_in_loader(void);

#ifdef HOLDER
__attribute__((constructor)) static void construct(void)
{
    stay_in_loader();
}
#else
static pthread_barrier_t meeting;
static void (*fail_every_new)(void);
static void *volatile object;

static int wait_for_main(struct dl_phdr_info *module, size_t size, void *unused)
{
    (void)module, (void)size, (void)unused;
    pthread_barrier_wait(&meeting);
    pthread_barrier_wait(&meeting);
    return 1;
}

void stay_in_loader(void)
{
    dl_iterate_phdr(wait_for_main, NULL);
}

static void *open_holder(void *unused)
{
    EXPECT(dlopen("./holder.so", RTLD_NOW));
    return unused;
}

static void call_everything(void)
{
    alarm(20);
    static volatile size_t sizes[] = {1, 5000, 8 * MIB, SIZE_MAX / 2};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        size_t size = sizes[i];
        free(object = reallocarray(realloc(calloc(1, 1), size), 1, size));
        free(object = aligned_alloc(sizes[1], size));
        free(object = memalign(sizes[1], size));
        free(object = valloc(size));
        object = pvalloc(size);
        EXPECT(!object || malloc_usable_size(object) >= size);
        madvise(object, 1, MADV_FREE);
        free(object);
    }
    malloc_trim(0);
    EXPECT(mallinfo2().arena && mallinfo().arena);
    if (fail_every_new)
        fail_every_new();
}

int main(int argc, char **argv)
{
    if (argc > 1)
        EXPECT((fail_every_new = dlsym(dlopen(argv[1], RTLD_NOW), "fail_every_new")));
    EXPECT(!dlopen("./absent.so", RTLD_NOW));
    pthread_t thread;
    pthread_barrier_init(&meeting, NULL, 2);
    EXPECT(pthread_create(&thread, NULL, open_holder, NULL) == 0);
    pthread_barrier_wait(&meeting);

    pid_t child = fork();
    call_everything();
    if (child == 0)
        _exit(0);
    int status;
    EXPECT(waitpid(child, &status, 0) == child && status == 0);
    pthread_barrier_wait(&meeting);
    EXPECT(pthread_join(thread, NULL) == 0);
    const char *pending = dlerror();
    EXPECT(pending && strstr(pending, "absent.so"));
    return 0;
}
#endif
