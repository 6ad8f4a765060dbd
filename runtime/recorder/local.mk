# All but the entry points is in an archive, which unit tests link too.
noinst_LIBRARIES += runtime/recorder/librecorder.a
runtime_recorder_librecorder_a_CPPFLAGS = $(AM_CPPFLAGS) $(XXHASH_CFLAGS) $(LIBDW_CFLAGS)
runtime_recorder_librecorder_a_SOURCES = runtime/recorder/recorder.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/blocks.c runtime/recorder/blocks.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/clock.c runtime/recorder/clock.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/contexts.c runtime/recorder/contexts.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/frame_rule.c runtime/recorder/frame_rule.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/known_stacks.c
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/known_stacks.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/lock.c runtime/recorder/lock.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/modules.c runtime/recorder/modules.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/process.c runtime/recorder/process.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/raw_file.c runtime/recorder/raw_file.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/services.c runtime/recorder/services.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/shard.c runtime/recorder/shard.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/slabs.c runtime/recorder/slabs.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/snapshot.c runtime/recorder/snapshot.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/stack.c runtime/recorder/stack.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/storage.c runtime/recorder/storage.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/units.c runtime/recorder/units.h
runtime_recorder_librecorder_a_SOURCES += runtime/recorder/usage.c runtime/recorder/usage.h

# The recorder needs no library but libc. Lazy binding would enter the loader from inside malloc.
privatelib_PROGRAMS += runtime/recorder/recorder.so
runtime_recorder_recorder_so_SOURCES = runtime/recorder/allocator.c
runtime_recorder_recorder_so_LDADD = runtime/recorder/librecorder.a
runtime_recorder_recorder_so_LDFLAGS = -shared -Wl,-z,now,-z,defs
