// plugin: generate
// flags: -O2
// flags: -Os -g -fcompare-debug
// run:
// output: ^3000000 200000$
#include "tail_threading.h"
