/* Where nothing can be inlined or cloned, the context word is set around one call. */
// plugin: use=%S/wrapper.profile
// flags: -O0
// flags: -O2
// flags: -O3 -flto
// remark-count: 1 context word round the call
// remark: cold context word round the call
// remark: rewrote malloc .*follows-context
// run: runtime
// output: archive is cold
// output: session is ordinary
// output: unseen is ordinary
#define LINK HIDDEN
#include "wrapper.h"
