/* A chain that is in sight is cloned, in place of the context word. */
// plugin: use=%S/wrapper.profile
// flags: -O2
// flags: -O1 -g -fcompare-debug
// flags: -O2 -flto -flto-partition=max -flto=1
// flags: -O3 -g -flto -flto-partition=none
// remark: cloned make as make\.callsite_cold\.0
// no-remark: context word
// run: runtime
// output: archive is cold
// output: session is ordinary
// output: unseen is ordinary
#define LINK KEPT
#include "wrapper.h"
