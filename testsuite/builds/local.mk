TESTS += testsuite/builds/autotools.sh
TESTS += testsuite/builds/ccache.sh
TESTS += testsuite/builds/cmake.sh
TESTS += testsuite/builds/cmake_module.sh
TESTS += testsuite/builds/command.sh
TESTS += testsuite/builds/compilers.sh
TESTS += testsuite/builds/dpkg.sh
TESTS += testsuite/builds/flags.sh
TESTS += testsuite/builds/invocations.sh
TESTS += testsuite/builds/make.sh
TESTS += testsuite/builds/meson.sh
TESTS += testsuite/builds/pkg_config.sh
EXTRA_DIST += testsuite/builds

check_PROGRAMS += testsuite/unit/driver_line
TESTS += testsuite/unit/driver_line
testsuite_unit_driver_line_CPPFLAGS = $(tool_callsite_CPPFLAGS) $(CUNIT_CFLAGS)
testsuite_unit_driver_line_LDADD = $(tool_callsite_LDADD) $(CUNIT_LIBS)
