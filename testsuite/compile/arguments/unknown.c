// plugin: generat
// error: bad argument '-fplugin-arg-callsite-generat': it is unknown.*generate, use=PROFILE
int unused;
