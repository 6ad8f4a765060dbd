dist_man_MANS = man/callsite.1 man/callsite.3

# Each function gets a page that leads to callsite.3.
man_functions = malloc_with_data callsite_advise callsite_snapshot
man_functions += callsite_region_create callsite_region_alloc callsite_region_destroy

install-man-links:
	for name in $(man_functions); do \
		echo '.so man3/callsite.3' >"$(DESTDIR)$(man3dir)/$$name.3" && \
		chmod 644 "$(DESTDIR)$(man3dir)/$$name.3" || exit; \
	done
uninstall-man-links:
	for name in $(man_functions); do rm -f "$(DESTDIR)$(man3dir)/$$name.3"; done
.PHONY: install-man-links uninstall-man-links
INSTALL_HOOKS += install-man-links
UNINSTALL_HOOKS += uninstall-man-links
