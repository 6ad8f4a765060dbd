# Finds jemalloc: its position-independent archive, to be linked privately, or else
# its shared library.
AC_DEFUN([CALLSITE_JEMALLOC], [
  AC_CHECK_HEADER([jemalloc/jemalloc.h], [],
    [AC_MSG_ERROR([jemalloc's header is missing; on Debian, install libjemalloc-dev])])
  AC_ARG_VAR([JEMALLOC_ARCHIVE], [path of libjemalloc_pic.a, or `no' for the shared library])
  AC_MSG_CHECKING([for jemalloc's archive])
  : "${JEMALLOC_ARCHIVE:=`$CC $LDFLAGS -print-file-name=libjemalloc_pic.a`}"
  test -f "$JEMALLOC_ARCHIVE" || JEMALLOC_ARCHIVE=no
  AC_MSG_RESULT([$JEMALLOC_ARCHIVE])
  AM_CONDITIONAL([PRIVATE_JEMALLOC], [test "$JEMALLOC_ARCHIVE" != no])
])
