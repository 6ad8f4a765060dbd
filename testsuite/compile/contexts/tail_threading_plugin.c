// remark: rewrote retry as a wrapper call
// run:
// output: ^3000000 200000$
#include "tail_threading.h"
