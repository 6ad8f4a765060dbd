runtime_tests += testsuite/allocator/advice.sh
runtime_tests += testsuite/allocator/background.sh
runtime_tests += testsuite/allocator/cold_files.sh
runtime_tests += testsuite/allocator/colouring.sh
runtime_tests += testsuite/allocator/huge_pages.sh
runtime_tests += testsuite/allocator/mallinfo.sh
runtime_tests += testsuite/allocator/model.sh
runtime_tests += testsuite/allocator/placement.sh
runtime_tests += testsuite/allocator/regions.sh
runtime_tests += testsuite/allocator/returning.sh
runtime_tests += testsuite/allocator/settings.sh
TESTS += testsuite/allocator/cache_model.sh
EXTRA_DIST += testsuite/allocator

check_PROGRAMS += testsuite/unit/arena
TESTS += testsuite/unit/arena
testsuite_unit_arena_SOURCES = testsuite/unit/arena.c runtime/pages/arena.c runtime/pages/range.c \
	runtime/pages/evidence.c runtime/pages/retention.c runtime/pages/runs.c runtime/pages/zones.c \
	runtime/pages/cold_arena.c runtime/pages/cold_files.c runtime/pages/cold_pages.c \
	runtime/pages/sleepers.c runtime/os/anonymous.c runtime/os/kernel_files.c runtime/os/maps.c \
	runtime/colours/batch.c runtime/colours/cache.c runtime/colours/colouring.c \
	runtime/colours/gather.c runtime/colours/palette.c runtime/colours/stock.c \
	runtime/os/kernel_faults.c runtime/os/system_call.c \
	runtime/os/doorbell.c runtime/os/kernel.c runtime/os/locks.c runtime/os/settings.c
testsuite_unit_arena_CFLAGS = $(AM_CFLAGS) -DCHECKED=1
testsuite_unit_arena_LDADD = $(CUNIT_LIBS)

check_PROGRAMS += testsuite/unit/classes
TESTS += testsuite/unit/classes
testsuite_unit_classes_SOURCES = testsuite/unit/classes.c runtime/pools/classes.c
testsuite_unit_classes_LDADD = $(CUNIT_LIBS)
