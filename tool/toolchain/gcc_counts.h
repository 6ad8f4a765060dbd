/* A folder of GCC's counts: the .gcda files that training writes and -fprofile-use reads.
 *
 * GCC names each file after the absolute path of its object. Nothing here touches other files.
 */
#ifndef CALLSITE_TOOL_TOOLCHAIN_GCC_COUNTS_H
#define CALLSITE_TOOL_TOOLCHAIN_GCC_COUNTS_H

#include "profile/base/failure.h"

/* The folder that goes with a profile. Release the path with free. */
char *counts_beside(const char *profile);

bool counts_exist(const char *folder);

/* Whether it holds other files beside counts, which may then be somebody else's. */
bool counts_share_folder(const char *folder);

/* Whether a compiler that runs in the current folder and writes `output` may find any. */
bool counts_exist_for(const char *folder, const char *output);

/* Fails if the path is taken by something else, or could not be made or written. */
bool counts_check_writable(const char *folder, struct failure *failure);

/* Also removes the folder, unless it holds something else. */
bool counts_remove(const char *folder, struct failure *failure);

/* They replace those in `to`. After a failure they are all still in `from`. */
bool counts_move(const char *from, const char *to, struct failure *failure);

#endif
