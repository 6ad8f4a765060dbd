/* Without its profile, the build is as with the plugin alone. */
// plugin: use=%S/absent.profile lenient
// warning-count: 1 callsite: ignoring the profile: .*absent\.profile
// remark: rewrote malloc
// no-remark: cold
// no-asm: callsite\.plan
#define LINK HIDDEN
#include "wrapper.h"
