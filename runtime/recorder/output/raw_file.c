#include "runtime/recorder/output/raw_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "runtime/os/system_call.h"

#define DRAFT_SUFFIX ".tmp"

/* Static, because the stack may be a small thread's. */
static struct {
    XXH3_state_t hash;
    const char *path;
    char draft[PATH_MAX + sizeof DRAFT_SUFFIX];
    char buffer[1 << 16];
    size_t buffered;
    int descriptor;
    int error;
} file;

const char *format_number(char text[NUMBER_SIZE], uint64_t value, unsigned base, unsigned width)
{
    char *const end = text + NUMBER_SIZE - 1;
    char *at = end;
    *at = '\0';
    do {
        *--at = "0123456789abcdef"[base == 16 ? value % 16 : value % 10];
        value = base == 16 ? value / 16 : value / 10;
    } while (value || at + width > end);
    return at;
}

static int create_draft(void)
{
    return (int)system_call(SYS_openat, AT_FDCWD, file.draft,
                            O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

/* Returns the error of the first folder that is missing and cannot be made, or 0. */
static int create_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        const bool exists = system_call(SYS_faccessat, AT_FDCWD, path, F_OK) == 0;
        const int error = exists || system_call(SYS_mkdirat, AT_FDCWD, path, 0777) == 0 ? 0 : errno;
        *slash = '/';
        if (error && error != EEXIST)
            return error;
    }
    return 0;
}

void raw_file_open(const char *path)
{
    file.path = path;
    file.buffered = 0;
    file.error = 0;
    XXH3_64bits_reset(&file.hash);
    memcpy(mempcpy(file.draft, path, strnlen(path, PATH_MAX)), DRAFT_SUFFIX, sizeof DRAFT_SUFFIX);
    file.descriptor = create_draft();
    if (file.descriptor < 0 && errno == ENOENT && !(file.error = create_folders(file.draft)))
        file.descriptor = create_draft();
    if (file.descriptor < 0 && !file.error)
        file.error = errno;
}

static void flush(void)
{
    XXH3_64bits_update(&file.hash, file.buffer, file.buffered);
    for (size_t done = 0; done < file.buffered && !file.error;) {
        const long written =
            system_call(SYS_write, file.descriptor, file.buffer + done, file.buffered - done);
        if (written > 0)
            done += written;
        else if (written == 0 || errno != EINTR)
            file.error = written ? errno : ENOSPC;
    }
    file.buffered = 0;
}

static void put(char byte)
{
    if (file.buffered == sizeof file.buffer)
        flush();
    file.buffer[file.buffered++] = byte;
}

void raw_file_text(const char *text)
{
    while (*text)
        put(*text++);
}

void raw_file_path(const char *path)
{
    for (const unsigned char *at = (const unsigned char *)(*path ? path : "?"); *at; at++) {
        if (*at >= '!' && *at <= '~' && *at != '%') {
            put((char)*at);
        } else {
            put('%');
            put("0123456789ABCDEF"[*at / 16]);
            put("0123456789ABCDEF"[*at % 16]);
        }
    }
}

void raw_file_number(const char *before, uint64_t value, unsigned base, unsigned width)
{
    char text[NUMBER_SIZE];
    raw_file_text(before);
    raw_file_text(format_number(text, value, base, width));
}

int raw_file_close(void)
{
    if (file.descriptor < 0)
        return file.error;
    flush();
    raw_file_number("end ", XXH3_64bits_digest(&file.hash), 16, 16);
    put('\n');
    flush();
    if (system_call(SYS_close, file.descriptor) != 0 && !file.error)
        file.error = errno;
    if (!file.error && system_call(SYS_renameat2, AT_FDCWD, file.draft, AT_FDCWD, file.path) != 0)
        file.error = errno;
    if (file.error)
        system_call(SYS_unlinkat, AT_FDCWD, file.draft);
    return file.error;
}
