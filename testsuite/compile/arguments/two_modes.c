// plugin: generate use=some.profile
// error: give only one of 'generate', 'use' and 'random-hints'
int unused;
