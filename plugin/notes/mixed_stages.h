/* Has a link tell of objects that are left over from the other stage, whoever runs that link. */
#ifndef CALLSITE_PLUGIN_NOTES_MIXED_STAGES_H
#define CALLSITE_PLUGIN_NOTES_MIXED_STAGES_H

/* For a unit that is not for training: GNU ld will warn where training code is linked with it. A
 * unit with neither a profile nor a site stays as it is without the plugin. */
void write_link_warning();

/* In an -flto link, whose own mode decides what is instrumented: warns of each object that was
 * compiled for the other stage, and so lacks the names or the hints that this one needs. */
void check_lto_stages();

#endif
