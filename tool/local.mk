bin_PROGRAMS += tool/callsite
tool_callsite_CPPFLAGS = $(AM_CPPFLAGS) $(LIBDW_CFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS)
tool_callsite_CPPFLAGS += $(XXHASH_CFLAGS)
# libstdc++ provides the demangler.
tool_callsite_LDADD = profile/libprofile.a $(LIBDW_LIBS) $(JANSSON_LIBS) $(ZLIB_LIBS)
tool_callsite_LDADD += $(XXHASH_LIBS) -lstdc++ -lm
tool_callsite_SOURCES = tool/main.c tool/commands.def
tool_callsite_SOURCES += tool/command.c tool/command.h
tool_callsite_SOURCES += tool/text.c tool/text.h
tool_callsite_SOURCES += tool/units.c tool/units.h
