/* A clone would bypass a definition that another library puts in the function's place. */
// plugin: use=%S/wrapper.profile
// flags: -O2 -fPIC
// remark: no cold clones for this call: .* may be replaced when linking
// remark: cold context word
// no-asm: callsite_cold
#define LINK KEPT
#include "wrapper.h"
