# What other build systems use: the link folder, the specs file, callsite.pc, the CMake module and
# RPM's macros.
linkdir = $(pkglibdir)/link
pkgconfigdir = $(libdir)/pkgconfig
cmakedir = $(libdir)/cmake/callsite
rpmmacrosdir = $(prefix)/lib/rpm/macros.d

link_PROGRAMS = integration/libcallsite.so
integration_libcallsite_so_SOURCES = integration/link_stub.c
integration_libcallsite_so_CFLAGS = $(AM_CFLAGS) -Wno-unused-parameter
integration_libcallsite_so_LDFLAGS = -shared -Wl,-soname,libcallsite.so.1 -Wl,--no-as-needed
link_DATA = runtime/callsite.h
dist_rpmmacros_DATA = integration/macros.callsite

EXTRA_DIST += integration/callsite.pc.in integration/callsite.specs.in
EXTRA_DIST += integration/callsite-config.cmake.in integration/callsite-config-version.cmake.in

# The templates are filled in when installing, since `make install prefix=...` may move them.
# The loader searches /usr/lib and libc's folder by itself; see tool/toolchain/installation.c.
fill_template = \
	case '$(libdir)' in \
	/lib | /usr/lib | "$$(dirname "$$(realpath "$$($(CC) -print-file-name=libc.so.6)")")") \
	    search= specs_rpath= ;; \
	*)  search='-L$${libdir},-rpath,$${libdir},' specs_rpath='-rpath $(linkdir) ' ;; \
	esac; \
	fill() { \
	    sed -e 's|@prefix[@]|$(prefix)|' \
	        -e 's|@libdir[@]|$(libdir:$(prefix)/%=$${prefix}/%)|' \
	        -e 's|@includedir[@]|$(includedir:$(prefix)/%=$${prefix}/%)|' \
	        -e 's|@installed_bindir@|$(bindir)|' \
	        -e 's|@installed_libdir@|$(libdir)|' \
	        -e 's|@installed_includedir@|$(includedir)|' \
	        -e 's|@gcc_major@|$(GCC_MAJOR)|' -e 's|@version@|$(VERSION)|' \
	        -e "s|@search@|$$search|" -e "s|@specs_rpath@|$$specs_rpath|" \
	        "$(srcdir)/integration/$$1.in" >"$(DESTDIR)$$2/$$1" && \
	    chmod 644 "$(DESTDIR)$$2/$$1"; \
	}; fill

install-integration:
	$(MKDIR_P) '$(DESTDIR)$(pkgconfigdir)' '$(DESTDIR)$(cmakedir)' '$(DESTDIR)$(plugindir)' \
	    '$(DESTDIR)$(linkdir)'
	$(fill_template) callsite.pc '$(pkgconfigdir)' && \
	    fill callsite.specs '$(plugindir)' && \
	    fill callsite-config.cmake '$(cmakedir)' && \
	    fill callsite-config-version.cmake '$(cmakedir)'
	rm -f '$(DESTDIR)$(linkdir)/libcallsite.so.1'
	$(LN_S) ../../libcallsite.so.1 '$(DESTDIR)$(linkdir)/libcallsite.so.1'

uninstall-integration:
	rm -f '$(DESTDIR)$(pkgconfigdir)/callsite.pc' '$(DESTDIR)$(plugindir)/callsite.specs' \
	    '$(DESTDIR)$(cmakedir)/callsite-config.cmake' \
	    '$(DESTDIR)$(cmakedir)/callsite-config-version.cmake' \
	    '$(DESTDIR)$(linkdir)/libcallsite.so.1'

INSTALL_HOOKS += install-integration
UNINSTALL_HOOKS += uninstall-integration
.PHONY: install-integration uninstall-integration
EXTRA_DIST += debian/changelog debian/control debian/copyright debian/rules debian/source
EXTRA_DIST += debian/callsite.docs debian/callsite.install debian/callsite-gcc-12.install
EXTRA_DIST += debian/libcallsite1.install debian/libcallsite-dev.install
EXTRA_DIST += debian/callsite-gcc-12.lintian-overrides callsite.spec
