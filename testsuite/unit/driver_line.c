#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "testsuite/unit/suite.h"
#include "tool/base/string_list.h"
#include "tool/shims/driver_line.h"

static struct driver_line read_line(const char *text)
{
    struct string_list arguments = strings_split(text, ' ');
    struct driver_line line = driver_line_read(arguments.items);
    strings_release(&arguments);
    driver_line_release(&line);
    return line;
}

#define EXPECT(text, plugin, runtime)                                                              \
    CU_ASSERT(read_line(text).takes_plugin == (plugin) &&                                          \
              read_line(text).takes_runtime == (runtime))

static void executables_take_both(void)
{
    EXPECT("a.c", true, true);
    EXPECT("-o prog a.o -lm", true, true);
    EXPECT("-lgtest_main", true, true);
    EXPECT("-x c -", true, true);
    EXPECT("-x c a.h", true, true);
    EXPECT("-MD -MF a.d a.c", true, true);
    EXPECT("-static-libgcc -shared-libgcc -rdynamic a.o", true, true);
    EXPECT("-fsanitize=undefined a.o", true, true);
    EXPECT("-o -c -Xlinker -E a.o", true, true);
}

static void other_outputs_take_no_runtime(void)
{
    EXPECT("-c a.c", true, false);
    EXPECT("-S a.c", true, false);
    EXPECT("-MM a.c", true, false);
    EXPECT("a.hpp", true, false);
    EXPECT("-xc++-header a.in -x none b.h", true, false);
    EXPECT("-shared a.o", true, false);
    EXPECT("a.o -Wl,-z,now,-shared", true, false);
    EXPECT("a.o -Xlinker -r", true, false);
    EXPECT("-static-pie a.o", true, false);
    EXPECT("-m32 a.o", true, false);
    EXPECT("-fsanitize=undefined,address a.o", true, false);
}

static void runtime_needs_a_shared_libc(void)
{
    EXPECT("a.o -nodefaultlibs", true, false);
    EXPECT("a.o -Wl,-Bstatic -lz -Wl,-Bdynamic -lc -nodefaultlibs", true, true);
    EXPECT("a.o -nolibc -Wl,-lc", true, true);
    EXPECT("a.o -Wl,-Bstatic -lc -Wl,-Bdynamic", true, false);
    EXPECT("a.o -Wl,-Bstatic -lz", true, false);
    EXPECT("a.o -Wl,--push-state,-Bstatic -lz -Wl,--pop-state", true, true);
    EXPECT("a.o -nodefaultlibs -lc -shared", true, false);
}

static void questions_and_probes_run_unchanged(void)
{
    EXPECT("-v", false, false);
    EXPECT("-Wl,--version", false, false);
    EXPECT("-I include --param x=1 -print-search-dirs", false, false);
    EXPECT("-E a.c", false, false);
    EXPECT("a.c -o", false, false);
    EXPECT("-o conftest conftest.c", false, false);
    EXPECT("-c sub/conftest.c", false, false);
    EXPECT("CMakeCXXCompilerId.cpp", false, false);
    EXPECT("a.o -o cmTC_1a2b3", false, false);
    EXPECT("/b/meson-private/tmp1/testfile.c", false, false);
    EXPECT("-I/b/meson-private/x a.c", true, true);
    EXPECT("/home/conftest/a.c", true, true);
    EXPECT("conftester.c", true, true);
}

static void runtime_precedes_system_libraries(void)
{
    CU_ASSERT(read_line("a.o -ljemalloc -lcrypt").runtime_position == 3);
    CU_ASSERT(read_line("a.o -lstdc++ -lm -lc").runtime_position == 1);
    CU_ASSERT(read_line("a.o -lz -l c").runtime_position == 2);
}

static struct driver_line read_response(const char *format)
{
    char argument[] = "@" P_tmpdir "/callsite-response-XXXXXX";
    int file = mkstemp(argument + 1);
    dprintf(file, format, argument);
    close(file);
    struct driver_line line = driver_line_read((char *[]){"a.o", argument, NULL});
    unlink(argument + 1);
    driver_line_release(&line);
    return line;
}

static void response_files_are_read(void)
{
    CU_ASSERT(read_response("").takes_runtime);
    CU_ASSERT(!read_response("\t-o a\r\n'-sha'\"red\"\r\n").takes_runtime);
    CU_ASSERT(read_response("'b -shared' c\\ -shared \"d' -shared\"").takes_runtime);
    CU_ASSERT(read_response("'unfinished \\").takes_runtime);
    CU_ASSERT(read_response("-lc").runtime_position == 1);
    CU_ASSERT(!read_response("%s -c").takes_runtime);
    EXPECT("@/nonexistent", true, true);
}

RUN_SUITE(TEST(executables_take_both), TEST(other_outputs_take_no_runtime),
          TEST(questions_and_probes_run_unchanged), TEST(runtime_precedes_system_libraries),
          TEST(runtime_needs_a_shared_libc), TEST(response_files_are_read))
