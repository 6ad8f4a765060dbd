check_PROGRAMS += testsuite/frames/flatten
testsuite_frames_flatten_SOURCES = testsuite/frames/flatten.c
testsuite_frames_flatten_LDADD = profile/libprofile.a $(LIBDW_LIBS)

TESTS += testsuite/frames/stacks.sh
EXTRA_DIST += testsuite/frames/stacks.sh testsuite/frames/probe.c testsuite/frames/probe.h
EXTRA_DIST += testsuite/frames/calls.c testsuite/frames/other.c testsuite/frames/calls.frames
EXTRA_DIST += testsuite/frames/classes.cc testsuite/frames/classes.frames
TESTS += testsuite/frames/use.sh
EXTRA_DIST += testsuite/frames/use.sh
