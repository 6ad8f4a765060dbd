check_PROGRAMS += testsuite/frames/flatten
testsuite_frames_flatten_SOURCES = testsuite/frames/flatten.c
testsuite_frames_flatten_LDADD = profile/libprofile.a $(LIBDW_LIBS)
