// plugin: 'use=no such=file=.profile'
// error: no such=file=\.profile: .*No such file
int unused;
