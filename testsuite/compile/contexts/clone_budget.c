// plugin: use=%S/wrapper.profile clone-budget=0
// remark: no cold clones for this call: they exceed the budget
// remark: cold context word
// no-asm: callsite_cold
#define LINK KEPT
#include "wrapper.h"
