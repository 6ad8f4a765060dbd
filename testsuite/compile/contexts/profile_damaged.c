// plugin: use=%S/placement.h
// error: callsite: cannot use the profile: .*placement\.h
int nothing_is_allocated;
