AC_PREREQ([2.69])
AC_INIT([callsite], [0.1.0])
AC_CONFIG_SRCDIR([runtime/callsite.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([test-driver])
AC_CONFIG_MACRO_DIR([m4])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AC_PATH_PROG([PYTHON], [python3], [python3])
PKG_PROG_PKG_CONFIG

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat warnings in callsite's own code as errors])])
WARNINGS="-Wall -Wextra"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

# The runtime must see a program's own malloc and operator new, not bind to itself.
LDFLAGS=`echo " $LDFLAGS" | sed 's/ -Wl,-Bsymbolic[[-a-z]]*//g'`

AC_CHECK_SIZEOF([void *])
AS_IF([test "$ac_cv_sizeof_void_p" != 8], [AC_MSG_ERROR([callsite needs a 64-bit target])])

CALLSITE_GCC_PLUGIN

PKG_CHECK_MODULES([LIBDW], [libdw libelf])
AC_CHECK_FUNC([_dl_find_object], [], [AC_MSG_ERROR([glibc 2.35 or later is needed])])
PKG_CHECK_MODULES([XXHASH], [libxxhash])
PKG_CHECK_MODULES([JANSSON], [jansson])
PKG_CHECK_MODULES([ZLIB], [zlib])
PKG_CHECK_MODULES([CUNIT], [cunit], [],
  [AC_MSG_WARN([CUnit is missing: `make check' needs it])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
