# One non-recursive build. Each folder's local.mk adds to the lists declared here.
ACLOCAL_AMFLAGS = -I m4

AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir) -I$(srcdir)/runtime
AM_CFLAGS = -std=c11 -fPIC -fvisibility=hidden $(WARNINGS)
AM_CXXFLAGS = -std=gnu++17 -fPIC $(WARNINGS)

# Shared objects are linked as programs with -shared: ELF is the only target.
solibdir = $(libdir)
privatelibdir = $(pkglibdir)
plugindir = $(pkglibdir)/gcc-$(GCC_MAJOR)

bin_PROGRAMS =
solib_PROGRAMS =
privatelib_PROGRAMS =
plugin_PROGRAMS =
check_PROGRAMS =
noinst_LIBRARIES =
check_LIBRARIES =
BUILT_SOURCES =
CLEANFILES =
TESTS =
EXTRA_DIST = LICENSE README.md bootstrap docs
INSTALL_HOOKS =
UNINSTALL_HOOKS =
CLEAN_FOLDERS =

include runtime/local.mk
include runtime/recorder/local.mk
include profile/local.mk
include plugin/local.mk
include tool/local.mk
include man/local.mk
include integration/local.mk
include testsuite/local.mk
include bench/local.mk
include examples/local.mk

install-data-hook: $(INSTALL_HOOKS)
uninstall-hook: $(UNINSTALL_HOOKS)
# A folder that is distributed whole brings along what was made in its twin in the build tree.
dist-hook:
	find '$(distdir)' \( -name '*.log' -o -name '*.trs' -o -name '*.checked.sh' -o -name .deps \
	    -o -name .dirstamp -o -name '*.o' \) -prune -exec rm -rf {} +
clean-local:
	rm -rf $(CLEAN_FOLDERS)
