// requires: x86_64
// flags: -O0
// flags: -Os
// plugin: use=%S/walk.profile
// remark: no prefetch for the load of ->value: the function is not optimized for speed
// no-asm: prefetcht
#include "walk.h"
