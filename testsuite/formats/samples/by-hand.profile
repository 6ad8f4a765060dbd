callsite-profile 1
# A context is a hint, then its frames from the call of the allocator outwards.
# A frame is [UNIT:]FUNCTION+LINE_OFFSET[:COLUMN][>CALLEE]. Counts are optional.
cold     tree.c:make_node+2>malloc  load_archive+4>make_node  main+3>load_archive
notcold  tree.c:make_node+2>malloc  serve+7:9>make_node       main+4>serve
cold count=10 bytes=40960 live=40000 idle=39000  main+1>calloc[0/2]
end
