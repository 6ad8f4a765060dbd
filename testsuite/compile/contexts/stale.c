// plugin: use=%S/obstacles.profile
// warning: profile '.*obstacles\.profile' is stale for '.*stale\.c': 2 of 3 calls no longer match
// remark: no safe match in run for the profile's call to mark
// remark: cold context word round the call of ordinary
void ordinary(void);

void run(void)
{
    ordinary();
}
