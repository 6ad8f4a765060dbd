# Long jobs in a chroot of Debian; see docs/testing.md. Builds there have user ids of their own, so
# any user must be able to read the work folder.
PACKAGES_DIR = $${TMPDIR:-/var/tmp}/callsite-packages-$$(id -u)
PACKAGES_FLAGS =

packages_python = PYTHONPATH='$(abs_srcdir)' PYTHONDONTWRITEBYTECODE=1 $(PYTHON)
packages_arguments = --work "$(PACKAGES_DIR)" --tarball $(distdir).tar.gz \
	--cap '$(abs_builddir)/testsuite/runner/cap'

packages-inputs: stage testsuite/runner/cap
	@$(MAKE) $(AM_MAKEFLAGS) -s dist-gzip >/dev/null

check-packages: packages-inputs
	@$(packages_python) -m testsuite.packages $(packages_arguments) \
	    --callsite '$(abs_builddir)/stage$(bindir)/callsite' $(PACKAGES_FLAGS)

check-system check-release: packages-inputs
	@$(packages_python) -m testsuite.packages.$(@:check-%=%) $(packages_arguments) $(PACKAGES_FLAGS)

.PHONY: packages-inputs check-packages check-system check-release
TESTS += testsuite/packages/judging.py
EXTRA_DIST += testsuite/packages
