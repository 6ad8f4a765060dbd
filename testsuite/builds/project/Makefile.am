lib_LTLIBRARIES = libnote.la
libnote_la_SOURCES = note.c
libnote_la_LDFLAGS = -no-undefined
bin_PROGRAMS = notes
notes_SOURCES = main.c
notes_LDADD = libnote.la
data_DATA = note.pc
