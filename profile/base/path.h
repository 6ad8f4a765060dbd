/* Names for a file that do not depend on where its tree lies. */
#ifndef CALLSITE_PROFILE_BASE_PATH_H
#define CALLSITE_PROFILE_BASE_PATH_H

/* The way from the current folder to a file, to be released with free. NULL if the file's folder
 * cannot be found, or the two have only the root in common. */
char *relative_path(const char *path);

#endif
