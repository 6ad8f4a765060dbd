// plugin: use=%S/wrapper.profile no-clone
// remark: cold context word
// no-asm: callsite_cold
#define LINK KEPT
#include "wrapper.h"
