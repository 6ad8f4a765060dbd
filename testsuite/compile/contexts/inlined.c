/* A chain that is inlined whole needs neither the context word nor a clone. */
// plugin: use=%S/wrapper.profile no-clone
// flags: -O2
// flags: -O1 -g -fcompare-debug
// remark-count: 1 rewrote malloc .*hint cold
// remark: rewrote malloc .*hint notcold
// no-asm: callsite_context_enter
// run: runtime
// output: archive is cold
// output: session is ordinary
// output: unseen is ordinary
#define LINK inline __attribute__((always_inline))
#include "wrapper.h"
