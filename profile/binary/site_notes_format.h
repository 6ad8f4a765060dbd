/* The layout of the site notes, which the plugin writes and site_notes.c reads.
 *
 * Each function that has a site gets one ELF note, in a section that is not loaded and survives
 * strip. The note's body is a series of strings, each ended by a zero byte: the function's linkage
 * name, then SITE_FIELDS strings for each site. A changed format gets a new note type.
 */
#ifndef CALLSITE_PROFILE_BINARY_SITE_NOTES_FORMAT_H
#define CALLSITE_PROFILE_BINARY_SITE_NOTES_FORMAT_H

#define SITE_NOTES_SECTION ".note.callsite"
/* For a function in a section of its own, to which its note is tied. `ld -r` refuses to mix tied
 * and untied sections of one name. */
#define SITE_NOTES_TIED_SECTION ".note.callsite.tied"
#define SITE_NOTES_NAME "callsite"
#define SITE_NOTES_TYPE 1

enum site_field {
    SITE_ROLE,     /* One character of enum site_role. */
    SITE_FUNCTION, /* The inlined function that holds the call, or "" for the note's own. */
    SITE_FILE,     /* A base name, so that the build's folder leaves no trace. */
    SITE_LINE,     /* In decimal. */
    SITE_CALLEE,
    SITE_HINT, /* The names of its parts, separated by commas; the hotness, if any, is first. */
    SITE_FIELDS
};

enum site_role {
    ROLE_CALL = 'a',    /* An allocation that calls the runtime. */
    ROLE_INLINE = 'i',  /* One that has an inline path too. */
    ROLE_WRAPPER = 'w', /* A call to a wrapper. */
    ROLE_CONTEXT = 'c', /* A call round which the context word is set. */
    /* A load that has a prefetch. Its callee is what it reads, and its hint the distance. */
    ROLE_PREFETCH = 'p',
};

#endif
