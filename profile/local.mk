noinst_LIBRARIES += profile/libprofile.a
profile_libprofile_a_SOURCES = profile/profile.h
profile_libprofile_a_SOURCES += profile/plan.h
