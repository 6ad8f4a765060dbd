nodist_tool_libcommands_a_SOURCES = tool/report/assets.c

# In the order in which they must run.
report_scripts = \
	third_party/d3/d3-array.js \
	third_party/d3/d3-format.js \
	third_party/d3/d3-interpolate.js \
	third_party/d3/d3-scale.js \
	third_party/d3/d3-selection.js \
	third_party/d3/d3-axis.js \
	third_party/d3/d3-hierarchy.js \
	tool/report/words.js \
	tool/report/model.js \
	tool/report/search.js \
	tool/report/flame.js \
	tool/report/plots.js \
	tool/report/table.js \
	tool/report/overview.js \
	tool/report/address.js \
	tool/report/page.js
report_assets = $(report_scripts) tool/report/body.html tool/report/style.css \
	third_party/d3/LICENSE tool/report/embed.sh

tool/report/assets.c: $(report_assets)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && (cd $(srcdir) && \
	$(SHELL) tool/report/embed.sh report_style tool/report/style.css && \
	$(SHELL) tool/report/embed.sh report_body tool/report/body.html && \
	$(SHELL) tool/report/embed.sh report_licence third_party/d3/LICENSE && \
	$(SHELL) tool/report/embed.sh report_script $(report_scripts)) >$@.tmp && mv $@.tmp $@

CLEANFILES += tool/report/assets.c
EXTRA_DIST += $(report_assets) third_party/d3/README.md
