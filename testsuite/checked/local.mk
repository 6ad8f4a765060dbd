checked_tests = $(runtime_tests:.sh=.checked.sh)
TESTS += $(runtime_tests) $(checked_tests)
check_SCRIPTS = $(checked_tests)
CLEANFILES += $(checked_tests)

$(checked_tests): %.checked.sh: Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && \
	    echo 'TEST_RUNTIME="$(abs_builddir)/checked/libcallsite.so.1" sh "$(abs_srcdir)/$*.sh"' >$@

# These two have the checked runtime linked in, to reach its data.
check_PROGRAMS += testsuite/checked/damage
TESTS += testsuite/checked/damage
testsuite_checked_damage_CFLAGS = $(AM_CFLAGS) -DCHECKED=1 -fno-builtin
testsuite_checked_damage_LDADD = $(checked_libcallsite_so_1_OBJECTS) $(CUNIT_LIBS)

check_PROGRAMS += testsuite/checked/visits
TESTS += testsuite/checked/visits
testsuite_checked_visits_CFLAGS = $(testsuite_checked_damage_CFLAGS)
testsuite_checked_visits_LDADD = $(testsuite_checked_damage_LDADD)

TESTS += testsuite/checked/layers.sh
EXTRA_DIST += testsuite/checked/layers.sh .ci/layers
