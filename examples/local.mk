demo: stage
	@PATH='$(abs_builddir)/stage$(bindir)':"$$PATH" CC='$(PLUGIN_GCC)' sh $(srcdir)/examples/demo.sh
.PHONY: demo

EXTRA_DIST += examples/demo.sh examples/shop.c
