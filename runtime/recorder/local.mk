recorder_sources = runtime/recorder/process.c runtime/recorder/services.c \
	runtime/recorder/endings.c runtime/recorder/redirect.c runtime/recorder/window.c \
	runtime/recorder/output/raw_file.c runtime/recorder/output/snapshot.c \
	runtime/recorder/objects/clock.c runtime/recorder/objects/footprint.c \
	runtime/recorder/objects/loads.c runtime/recorder/objects/reuse.c \
	runtime/recorder/objects/shard.c \
	runtime/recorder/objects/slabs.c runtime/recorder/objects/slices.c \
	runtime/recorder/objects/units.c runtime/recorder/objects/usage.c \
	runtime/recorder/unwind/contexts.c runtime/recorder/unwind/frame_rule.c \
	runtime/recorder/unwind/known_stacks.c runtime/recorder/unwind/modules.c \
	runtime/recorder/unwind/kept_frames.c runtime/recorder/unwind/stack.c \
	runtime/recorder/base/owned_lock.c runtime/recorder/base/storage.c \
	runtime/os/kernel.c runtime/os/module.c runtime/os/repoint.c runtime/os/system_call.c
recorder_cppflags = $(AM_CPPFLAGS) $(XXHASH_CFLAGS) $(LIBDW_CFLAGS)

# The recorder needs no library but libc. Lazy binding would enter the loader from inside malloc.
recorder_ldflags = -shared -Wl,-z,now,-z,defs

privatelib_PROGRAMS += runtime/recorder/recorder.so
runtime_recorder_recorder_so_SOURCES = runtime/recorder/allocator.c $(recorder_sources)
runtime_recorder_recorder_so_CPPFLAGS = $(recorder_cppflags)
runtime_recorder_recorder_so_LDFLAGS = $(recorder_ldflags)

# The checked build. All but the entry points is in an archive, which unit tests link too.
check_LIBRARIES += checked/librecorder.a
checked_librecorder_a_SOURCES = $(recorder_sources)
checked_librecorder_a_CPPFLAGS = $(recorder_cppflags) -DCHECKED=1

check_PROGRAMS += checked/callsite/recorder.so
checked_callsite_recorder_so_SOURCES = runtime/recorder/allocator.c
checked_callsite_recorder_so_CPPFLAGS = $(checked_librecorder_a_CPPFLAGS)
checked_callsite_recorder_so_LDFLAGS = $(recorder_ldflags)
checked_callsite_recorder_so_LDADD = checked/librecorder.a
