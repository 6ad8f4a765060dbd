AC_INIT([notes], [1])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AC_PROG_CC
LT_INIT([disable-static])
AC_FUNC_MALLOC
AC_CHECK_FUNCS([reallocarray mallocx malloc_with_data])
AC_CONFIG_FILES([Makefile note.pc])
AC_OUTPUT
