# `make check-packages` rebuilds Debian packages; see docs/packaging.md. They are built without
# privileges, so the work folder and a copy of callsite lie where any user can read them.
PACKAGES_DIR = $${TMPDIR:-/var/tmp}/callsite-packages-$$(id -u)
PACKAGES_FLAGS =

check-packages: all
	@work="$(PACKAGES_DIR)"; umask 022; mkdir -p "$$work" && \
	{ test -O "$$work" || { echo "$$work belongs to another user" >&2; exit 1; }; } && \
	$(MAKE) $(AM_MAKEFLAGS) -s install DESTDIR="$$work/install" >/dev/null && \
	PYTHONPATH='$(abs_srcdir)' PYTHONDONTWRITEBYTECODE=1 $(PYTHON) -m testsuite.packages \
	    --work "$$work" --callsite "$$work/install$(bindir)/callsite" $(PACKAGES_FLAGS)
.PHONY: check-packages

EXTRA_DIST += testsuite/packages
