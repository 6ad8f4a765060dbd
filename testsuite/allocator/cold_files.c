/* Cold files: their space on the disk and in RAM, and folders that cannot be used. */
#include <dirent.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/stat.h>

#include "cold_objects.h"

struct files {
    size_t count;
    size_t disk_bytes; /* Known only to root. */
};

static struct files cold_files(void)
{
    static unsigned long seen[MOST_FILES];
    struct files files = {0};
    FILE *maps = fopen("/proc/self/maps", "r");
    EXPECT(maps);
    for (char line[1024]; fgets(line, sizeof line, maps);) {
        char addresses[40], path[80];
        unsigned long inode = 0;
        if (!strstr(line, IN_FOLDER) ||
            sscanf(line, "%39s %*s %*s %*s %lu", addresses, &inode) != 2)
            continue;
        size_t known = 0;
        while (known < files.count && seen[known] != inode)
            known++;
        if (known < files.count)
            continue;
        EXPECT(files.count < MOST_FILES);
        seen[files.count++] = inode;
        struct stat status;
        snprintf(path, sizeof path, "/proc/self/map_files/%s", addresses);
        if (stat(path, &status) == 0) {
            EXPECT((status.st_mode & 077) == 0 && status.st_nlink == 0);
            files.disk_bytes += (size_t)status.st_blocks * 512;
        }
    }
    fclose(maps);
    return files;
}

static size_t entries_in(const char *path)
{
    DIR *folder = opendir(path);
    EXPECT(folder);
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static bool is_in_ram(const void *address)
{
    unsigned char state;
    EXPECT(mincore(page_of(address), PAGE, &state) == 0);
    return state & 1;
}

static size_t percent_in_ram(void)
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT; i++)
        count += is_in_ram(objects[i]);
    return count * 100 / COUNT;
}

/* Of a sample of the objects. */
static size_t percent_shared(void)
{
    size_t count = 0;
    for (size_t i = 0; i < 100; i++)
        count += lies_in(objects[i * (COUNT / 100)], " rw-s ");
    return count;
}

static void files_have_no_name_and_no_descriptor(void)
{
    size_t descriptors = entries_in("/proc/self/fd");
    replace(0, COUNT, 1);
    EXPECT(lies_in(objects[0], IN_FOLDER) && lies_in(cold(5 * MIB, 1), IN_FOLDER));
    void *ordinary = malloc(SIZE);
    EXPECT(!lies_in(ordinary, IN_FOLDER));
    free(ordinary);
    EXPECT(entries_in("cold") == 0 && entries_in("/proc/self/fd") == descriptors);
    EXPECT(memory_figure("Anonymous:") < ALL_BYTES / 4);
}

static void a_daemon_keeps_its_files(void)
{
    replace(0, COUNT / 2, 1);
    EXPECT(chdir("/") == 0 && close_range(3, ~0U, 0) == 0);
    fork_and_wait();
    replace(COUNT / 2, COUNT, 1);
    EXPECT(lies_in(objects[COUNT - 1], IN_FOLDER));
    expect_intact();
}

/* Seeded, with blocks of every kind, and a trim or a fork now and then. */
static void calloc_gives_zeros(void)
{
    enum { LIVE = 64 };
    static const size_t sizes[] = {SIZE, 5000, 9000, 70000, 300000, 3 * MIB};
    unsigned char *blocks[LIVE] = {0};
    size_t lengths[LIVE] = {0};
    unsigned seed = 1;
    unsigned long (*enter)(unsigned long) = dlsym(RTLD_DEFAULT, "callsite_context_enter");
    for (int step = 1; step <= 1500; step++) {
        int i = rand_r(&seed) % LIVE;
        EXPECT(!blocks[i] || holds_only(blocks[i], lengths[i], i + 1));
        free(blocks[i]);
        lengths[i] = sizes[rand_r(&seed) % 6] + rand_r(&seed) % 3000;
        enter(CALLSITE_COLD);
        blocks[i] = calloc(1, lengths[i]);
        enter(CALLSITE_NOTCOLD);
        EXPECT(blocks[i] && holds_only(blocks[i], lengths[i], 0));
        EXPECT(step % 100 || lies_in(blocks[i], IN_FOLDER));
        memset(blocks[i], i + 1, lengths[i]);
        if (step % 37 == 0)
            malloc_trim(0);
        if (step % 211 == 0)
            fork_and_wait();
    }
}

static void disk_space_comes_and_goes_with_memory(void)
{
    void *untouched = CALLSITE_MALLOC(ALL_BYTES, CALLSITE_COLD);
    if (!cold_files().disk_bytes)
        exit(SKIPPED);
    EXPECT(cold_files().disk_bytes >= ALL_BYTES);
    free(untouched);
    EXPECT(cold_files().disk_bytes == 0);

    replace(0, COUNT, 1);
    for (size_t first = 0; first < COUNT; first += 1000)
        drop(first + 1, first + 1000 < COUNT ? first + 1000 : COUNT);
    malloc_trim(0);
    EXPECT(cold_files().disk_bytes < ALL_BYTES / 8);
    expect_intact();
    untouched = CALLSITE_MALLOC(100000, CALLSITE_COLD);
    EXPECT(is_in_ram(untouched) && is_in_ram((char *)untouched + 99999));
}

static void holes_that_cannot_be_reserved_are_frozen(void)
{
    char *kept = cold(20000, 1), *block = cold(100000, 1);
    EXPECT(mlock(block + 50000, 1) == 0);
    free(block);
    malloc_trim(0);
    EXPECT(lies_in(kept, " rw-p ") && holds_only((void *)kept, 20000, 1));
}

static void frozen_files_go_when_they_are_empty(void)
{
    replace(0, COUNT, 1);
    fork_and_wait();
    EXPECT(cold_files().count >= ALL_BYTES / (2 * MIB));
    drop(0, COUNT);
    malloc_trim(0);
    EXPECT(cold_files().count == 0 && memory_figure("Anonymous:") < ALL_BYTES / 4);
}

static void rolling_data_gets_new_files(void)
{
    replace(0, COUNT, 1);
    size_t at_first = cold_files().count;
    for (int round = 0; round < 5; round++) {
        fork_and_wait();
        EXPECT(percent_shared() == 0);
        replace(0, COUNT, round);
        EXPECT(percent_shared() > 90 && cold_files().count <= at_first + at_first / 4);
    }
    expect_intact();
}

static void many_forks_do_not_pile_up_files(void)
{
    for (size_t first = 0; first < COUNT / 8; first += 64) {
        replace(first, first + 64, 1);
        fork_and_wait();
    }
    EXPECT(cold_files().count * 2 * MIB <= ALL_BYTES / 8 * 2 + 16 * MIB);
    expect_intact();
}

/* From now on the kernel answers as it does when it finds no room for a page. */
static void fill_the_disk(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fallocate, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSPC),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_madvise, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, MADV_POPULATE_WRITE, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EFAULT),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        exit(SKIPPED);
}

static void a_full_disk_gets_no_new_page(void)
{
    replace(0, COUNT / 2, 1);
    for (size_t first = 0; first < COUNT / 2; first += 1024)
        drop(first + 1, first + 1024);
    malloc_trim(0);
    fill_the_disk();
    for (size_t i = 0; i < COUNT; i++) {
        if (!objects[i])
            replace(i, i + 1, 2);
    }
    EXPECT(percent_shared() == 0 && is_cold(objects[COUNT - 1]));
    expect_intact();
}

static void pageout_empties_memory_as_it_fills(void)
{
    replace(0, COUNT, 1);
    EXPECT(percent_in_ram() < 15);
    void *first = cold(8 * MIB, 1);
    cold(8 * MIB, 2);
    EXPECT(!is_in_ram(first) && holds_only(first, MIB, 1));
    for (size_t i = 0; i < COUNT; i += 50)
        EXPECT(holds_only(objects[i], SIZE, values[i]));
}

static void the_memfd_takes_over(void)
{
    replace(0, COUNT, 1);
    EXPECT(is_cold(objects[COUNT - 1]) && is_cold(cold(5 * MIB, 1)));
    fork_and_wait();
    expect_intact();
}

RUN_SCENARIO(SCENARIO(files_have_no_name_and_no_descriptor), SCENARIO(a_daemon_keeps_its_files),
             SCENARIO(calloc_gives_zeros), SCENARIO(disk_space_comes_and_goes_with_memory),
             SCENARIO(holes_that_cannot_be_reserved_are_frozen),
             SCENARIO(frozen_files_go_when_they_are_empty), SCENARIO(rolling_data_gets_new_files),
             SCENARIO(many_forks_do_not_pile_up_files), SCENARIO(a_full_disk_gets_no_new_page),
             SCENARIO(pageout_empties_memory_as_it_fills), SCENARIO(the_memfd_takes_over))
