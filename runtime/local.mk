include_HEADERS = runtime/callsite.h

# Regions stand alone, so the command links them too.
noinst_LIBRARIES += runtime/libregion.a
runtime_libregion_a_SOURCES = runtime/region.c runtime/kernel.c runtime/kernel.h runtime/settings.c

solib_PROGRAMS += runtime/libcallsite.so.1
runtime_libcallsite_so_1_SOURCES = runtime/region.c runtime/kernel.c
runtime_libcallsite_so_1_SOURCES += runtime/arena.c runtime/arena.h
runtime_libcallsite_so_1_SOURCES += runtime/binding.c runtime/binding.h
runtime_libcallsite_so_1_SOURCES += runtime/chunks.c runtime/chunks.h
runtime_libcallsite_so_1_SOURCES += runtime/classes.c runtime/classes.h
runtime_libcallsite_so_1_SOURCES += runtime/context.c
runtime_libcallsite_so_1_SOURCES += runtime/delegate.c runtime/delegate.h
runtime_libcallsite_so_1_SOURCES += runtime/heap.c runtime/heap.h
runtime_libcallsite_so_1_SOURCES += runtime/ledger.c runtime/ledger.h
runtime_libcallsite_so_1_SOURCES += runtime/locks.c runtime/locks.h
runtime_libcallsite_so_1_SOURCES += runtime/malloc.c
runtime_libcallsite_so_1_SOURCES += runtime/mapping.c runtime/mapping.h
runtime_libcallsite_so_1_SOURCES += runtime/objects.c runtime/objects.h
runtime_libcallsite_so_1_SOURCES += runtime/operators.c runtime/operators.h
runtime_libcallsite_so_1_SOURCES += runtime/ownership.c runtime/ownership.h
runtime_libcallsite_so_1_SOURCES += runtime/pool.c runtime/pool.h
runtime_libcallsite_so_1_SOURCES += runtime/profiler.c runtime/profiler.h
runtime_libcallsite_so_1_SOURCES += runtime/range.c runtime/range.h
runtime_libcallsite_so_1_SOURCES += runtime/route.c runtime/route.h
runtime_libcallsite_so_1_SOURCES += runtime/settings.c runtime/settings.h
runtime_libcallsite_so_1_SOURCES += runtime/site_pools.c runtime/site_pools.h
runtime_libcallsite_so_1_SOURCES += runtime/sites.c runtime/sites.h
runtime_libcallsite_so_1_SOURCES += runtime/stats.c
runtime_libcallsite_so_1_SOURCES += runtime/symbols.c runtime/symbols.h
runtime_libcallsite_so_1_SOURCES += runtime/thread.c runtime/thread.h
runtime_libcallsite_so_1_SOURCES += runtime/training.c
runtime_libcallsite_so_1_SOURCES += runtime/with_data.c
runtime_libcallsite_so_1_SOURCES += runtime/abi.h runtime/raw_format.h runtime/types.h
runtime_libcallsite_so_1_SOURCES += runtime/private_jemalloc.h

# The compiler must not turn the allocator's own code into calls of the allocator, and exceptions
# from a new_handler pass through it.
runtime_libcallsite_so_1_CFLAGS = $(AM_CFLAGS) -fasynchronous-unwind-tables -fno-plt -fno-lto \
	-fno-builtin-malloc -fno-builtin-calloc -fno-builtin-realloc -fno-builtin-free \
	-fno-builtin-posix_memalign -fno-tree-loop-distribute-patterns -falign-functions=32
runtime_libcallsite_so_1_CPPFLAGS = $(AM_CPPFLAGS)
runtime_libcallsite_so_1_LDFLAGS = -shared -pthread -static-libgcc -Wl,-soname,libcallsite.so.1 \
	-Wl,--version-script=$(srcdir)/runtime/exports.map -Wl,-z,now,-z,nodelete,-z,defs
EXTRA_runtime_libcallsite_so_1_DEPENDENCIES = runtime/exports.map
EXTRA_DIST += runtime/exports.map runtime/private_jemalloc.sh

if PRIVATE_JEMALLOC
runtime_libcallsite_so_1_SOURCES += runtime/private_jemalloc.c
runtime_libcallsite_so_1_CPPFLAGS += -DPRIVATE_JEMALLOC
runtime_libcallsite_so_1_LDADD = runtime/private_jemalloc.o
CLEANFILES += runtime/private_jemalloc.o

runtime/private_jemalloc.o: runtime/private_jemalloc.sh $(JEMALLOC_ARCHIVE)
	$(AM_V_GEN)$(MKDIR_P) runtime && CC='$(CC)' OBJCOPY='$(OBJCOPY)' \
		sh $(srcdir)/runtime/private_jemalloc.sh $(JEMALLOC_ARCHIVE) $@
else
runtime_libcallsite_so_1_LDADD = -ljemalloc
endif

INSTALL_HOOKS += install-runtime-link
UNINSTALL_HOOKS += uninstall-runtime-link
.PHONY: install-runtime-link uninstall-runtime-link
install-runtime-link:
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	cd '$(DESTDIR)$(libdir)' && rm -f libcallsite.so && $(LN_S) libcallsite.so.1 libcallsite.so
uninstall-runtime-link:
	rm -f '$(DESTDIR)$(libdir)/libcallsite.so'
