// plugin: use=%S/absent.profile
// error: callsite: cannot use the profile: .*absent\.profile: .*No such file
int nothing_is_allocated;
