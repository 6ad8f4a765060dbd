callsite-profile 1
notcold count=1000000 bytes=32000000 live=32 accesses=1000000 run+2>malloc
notcold count=1000 bytes=640000 live=600000 accesses=9000000 grown=1000 run+3>calloc
end
