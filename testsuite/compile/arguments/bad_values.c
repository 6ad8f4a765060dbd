// plugin: use clone-budget=1x random-hints=-1 wrapper=a,,b generate=1
// error: callsite-use': it needs the path of a profile
// error: clone-budget=1x': it needs a whole percentage
// error: random-hints=-1': it needs a whole number
// error: wrapper=a,,b': it needs function names
// error: generate=1': it takes no value
int unused;
