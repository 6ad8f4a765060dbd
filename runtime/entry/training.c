/* What training code calls. The work is the recorder's, which the first such call loads. */
#include "runtime/entry/training.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

#include "runtime/abi.h"
#include "runtime/heap/thread.h"
#include "runtime/os/kernel.h"
#include "runtime/others/recorder.h"
#include "runtime/sites/ownership.h"

static const struct recorder *_Atomic recorder;

/* The recorder is found from this library's own file, so that a prefix may be moved. */
static bool find_recorder(char path[PATH_MAX])
{
    static const char below[] = "/callsite/recorder.so";
    Dl_info library;
    if (!dladdr((const void *)&recorder, &library) || !realpath(library.dli_fname, path))
        return false;
    char *folder_end = strrchr(path, '/');
    if (folder_end + sizeof below > path + PATH_MAX)
        return false;
    memcpy(folder_end, below, sizeof below);
    return true;
}

static void load_recorder(void)
{
    static char path[PATH_MAX];
    /* Whoever starts a setuid program must not be able to make it create files. */
    if (settings()->off || getauxval(AT_SECURE))
        return;
    if (!find_recorder(path)) {
        kernel_print("no profile will be written: cannot find the runtime's folder");
        return;
    }
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    recorder_start_function *start = library ? dlsym(library, RECORDER_START) : NULL;
    if (!start) {
        kernel_print("no profile will be written: %s", dlerror());
        return;
    }
    /* The background thread lasts as long as some thread has a heap. */
    if (settings()->background && !current_delegate())
        thread_heap();
    const struct recorder *started = start(delegate_next(), settings());
    if (!started) {
        kernel_print("no profile will be written: no memory for the recorder");
        return;
    }
    ownership_hand_over(&started->allocator);
    recorder = started;
}

void callsite_training_attach(struct training_unit *unit)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    const int saved_errno = errno;
    pthread_once(&once, load_recorder);
    if (recorder)
        recorder->attach(unit);
    errno = saved_errno;
}

void callsite_training_detach(struct training_unit *unit)
{
    if (recorder)
        recorder->detach(unit);
}

void callsite_training_step(void)
{
    if (recorder)
        recorder->step();
}

void callsite_training_load(const void *address)
{
    if (recorder)
        recorder->load(address, __builtin_return_address(0));
}

unsigned long *callsite_training_keep_frame(const void *frame, size_t pushed)
{
    return recorder ? recorder->keep_frame(frame, __builtin_dwarf_cfa(), pushed) : NULL;
}

void callsite_training_flush(void)
{
    if (recorder)
        recorder->snapshot();
}

void callsite_training_rearm(void) {}

int callsite_snapshot(void)
{
    const int error = recorder ? recorder->snapshot() : ENOTSUP;
    if (!error)
        return 0;
    errno = error;
    return -1;
}

void training_add_footprint(struct mallinfo2 *info)
{
    if (recorder)
        recorder->add_footprint(info);
}

bool training_trim(void)
{
    return recorder && recorder->trim();
}

int training_open_window(void)
{
    return recorder ? recorder->open_window() : ENOTSUP;
}

int training_close_window(char *path, size_t room)
{
    return recorder ? recorder->close_window(path, room) : ENOTSUP;
}
