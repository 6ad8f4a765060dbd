// plugin: use=%S/tail_threading.profile
// remark: : cold context word round the call of a pointer
// remark: notcold context word round the call of a pointer
// run:
// output: ^3000000 200000$
#include "tail_threading.h"
