// plugin: use=%S/obstacles.profile no-stale-warning
// flags: -O2 -Werror
// remark: no safe match in run
void run(void) {}
