# The file formats, symbolizing and `callsite merge`.
EXTRA_DIST += testsuite/formats testsuite/unit/profile_text.h
formats_libraries = profile/libchecked.a $(CUNIT_LIBS)

check_PROGRAMS += testsuite/unit/profile_model
TESTS += testsuite/unit/profile_model
testsuite_unit_profile_model_LDADD = $(formats_libraries)

check_PROGRAMS += testsuite/unit/profile_syntax
TESTS += testsuite/unit/profile_syntax
testsuite_unit_profile_syntax_LDADD = $(formats_libraries)

check_PROGRAMS += testsuite/unit/profile_random
TESTS += testsuite/unit/profile_random
testsuite_unit_profile_random_LDADD = $(formats_libraries)

check_PROGRAMS += testsuite/unit/payoff
TESTS += testsuite/unit/payoff
testsuite_unit_payoff_LDADD = $(formats_libraries)

check_PROGRAMS += testsuite/unit/loads
TESTS += testsuite/unit/loads
testsuite_unit_loads_LDADD = $(formats_libraries)

TESTS += testsuite/formats/bad_input.sh
TESTS += testsuite/formats/merge_binaries.sh
TESTS += testsuite/formats/merge_fleet.sh
TESTS += testsuite/formats/merge_goals.sh

# `make fuzz` needs Clang with libFuzzer. Its corpus, and any input that fails, stay in fuzz-work.
FUZZ_CC = clang
FUZZ_SECONDS = 60
fuzz_sources = $(addprefix $(srcdir)/,\
    $(filter %.c,$(profile_libprofile_a_SOURCES) $(runtime_libregion_a_SOURCES)))

fuzz:
	$(MKDIR_P) fuzz-work/corpus
	$(FUZZ_CC) $(AM_CPPFLAGS) $(CPPFLAGS) $(LIBDW_CFLAGS) $(XXHASH_CFLAGS) -std=c11 -O1 -g \
	    -DCHECKED=1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	    -o fuzz-work/fuzz $(srcdir)/testsuite/formats/fuzz.c $(fuzz_sources) $(LDFLAGS) $(LIBDW_LIBS)
	fuzz-work/fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=10 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=fuzz-work/ \
	    fuzz-work/corpus $(srcdir)/testsuite/formats/samples
.PHONY: fuzz
CLEAN_FOLDERS += fuzz-work
