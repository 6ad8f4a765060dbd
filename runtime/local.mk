include_HEADERS = runtime/callsite.h
EXTRA_DIST += $(srcdir)/runtime/*.h $(srcdir)/runtime/*/*.h $(srcdir)/runtime/*/*/*.h
EXTRA_DIST += runtime/exports.map

# Regions stand alone, so the command links them too.
region_sources = runtime/regions/region.c runtime/os/kernel.c runtime/os/settings.c \
	runtime/os/system_call.c
noinst_LIBRARIES += runtime/libregion.a
runtime_libregion_a_SOURCES = $(region_sources)

runtime_sources = $(region_sources) \
	runtime/entry/freezing.c runtime/entry/requests.c \
	runtime/entry/catching.c runtime/entry/context_word.c runtime/entry/madvise.c \
	runtime/entry/mallinfo.c runtime/entry/malloc.c runtime/entry/operators.c \
	runtime/entry/stats.c runtime/entry/training.c runtime/entry/with_data.c \
	runtime/sites/binding.c runtime/sites/ownership.c runtime/sites/profiler.c \
	runtime/sites/route.c runtime/sites/site_pools.c runtime/sites/sites.c \
	runtime/sites/holders.c \
	runtime/heap/census.c runtime/heap/chunks.c runtime/heap/fork.c runtime/heap/heap.c \
	runtime/heap/large.c runtime/heap/objects.c runtime/heap/thread.c \
	runtime/sharing/background.c runtime/sharing/common.c runtime/sharing/gate.c \
	runtime/sharing/park.c runtime/sharing/returns.c runtime/sharing/roster.c \
	runtime/sharing/upkeep.c \
	runtime/pools/classes.c runtime/pools/hollow.c runtime/pools/kept.c runtime/pools/lists.c \
	runtime/pools/pool.c runtime/pools/spans.c \
	runtime/pages/arena.c runtime/pages/evidence.c runtime/pages/mapping.c runtime/pages/range.c \
	runtime/pages/retention.c runtime/pages/runs.c runtime/pages/zones.c \
	runtime/pages/cold_arena.c runtime/pages/cold_files.c runtime/pages/cold_pages.c \
	runtime/pages/page_out.c runtime/pages/sleepers.c \
	runtime/colours/batch.c runtime/colours/cache.c runtime/colours/colouring.c \
	runtime/colours/gather.c runtime/colours/palette.c runtime/colours/stock.c \
	runtime/others/delegate.c runtime/others/libc_heap.c runtime/others/symbols.c \
	runtime/os/anonymous.c runtime/os/doorbell.c \
	runtime/os/locks.c runtime/os/maps.c runtime/os/metadata.c runtime/os/module.c \
	runtime/os/kernel_faults.c runtime/os/kernel_files.c runtime/os/repoint.c

# The compiler must not turn the allocator's own code into calls of the allocator, and exceptions
# from a new_handler pass through it.
runtime_cflags = $(AM_CFLAGS) -fasynchronous-unwind-tables -fno-plt -fno-lto \
	-fno-builtin-malloc -fno-builtin-calloc -fno-builtin-realloc -fno-builtin-free \
	-fno-builtin-posix_memalign -fno-tree-loop-distribute-patterns -fno-tree-slp-vectorize \
	-falign-functions=32
runtime_ldflags = -shared -pthread -static-libgcc -Wl,-soname,libcallsite.so.1 \
	-Wl,--version-script=$(srcdir)/runtime/exports.map -Wl,-z,now,-z,nodelete,-z,defs,-z,initfirst

solib_PROGRAMS += runtime/libcallsite.so.1
runtime_libcallsite_so_1_SOURCES = $(runtime_sources)
runtime_libcallsite_so_1_CFLAGS = $(runtime_cflags)
runtime_libcallsite_so_1_LDFLAGS = $(runtime_ldflags)
EXTRA_runtime_libcallsite_so_1_DEPENDENCIES = runtime/exports.map

# The checked build is for the tests, and is never installed.
check_PROGRAMS += checked/libcallsite.so.1
checked_libcallsite_so_1_SOURCES = $(runtime_sources) runtime/pools/check.c
checked_libcallsite_so_1_CFLAGS = $(runtime_cflags) -DCHECKED=1
checked_libcallsite_so_1_LDFLAGS = $(runtime_ldflags)
EXTRA_checked_libcallsite_so_1_DEPENDENCIES = runtime/exports.map

INSTALL_HOOKS += install-runtime-link
UNINSTALL_HOOKS += uninstall-runtime-link
.PHONY: install-runtime-link uninstall-runtime-link
install-runtime-link:
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	cd '$(DESTDIR)$(libdir)' && rm -f libcallsite.so && $(LN_S) libcallsite.so.1 libcallsite.so
uninstall-runtime-link:
	rm -f '$(DESTDIR)$(libdir)/libcallsite.so'
