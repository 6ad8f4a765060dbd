# Finds the plugin headers of the compiler that the plugin is built for.
AC_DEFUN([CALLSITE_GCC_PLUGIN], [
  AC_ARG_VAR([PLUGIN_GCC], [the GCC that will load the plugin (default: $CC)])
  : "${PLUGIN_GCC:=$CC}"
  AC_MSG_CHECKING([for the plugin headers of $PLUGIN_GCC])
  GCC_PLUGIN_INCLUDE=`$PLUGIN_GCC -print-file-name=plugin`/include
  GCC_MAJOR=`$PLUGIN_GCC -dumpversion | cut -d. -f1`
  AS_IF([test -f "$GCC_PLUGIN_INCLUDE/gcc-plugin.h"],
    [AC_MSG_RESULT([$GCC_PLUGIN_INCLUDE])],
    [AC_MSG_ERROR([not found; on Debian, install gcc-$GCC_MAJOR-plugin-dev])])
  AC_SUBST([GCC_PLUGIN_INCLUDE])
  AC_SUBST([GCC_MAJOR])
])
