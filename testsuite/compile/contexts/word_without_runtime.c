/* Setting the context word does nothing when the runtime is absent. */
// plugin: use=%S/wrapper.profile
// asm: callsite_context_enter
// run: plain
// output: archive is ordinary
#define LINK HIDDEN
#include "wrapper.h"
