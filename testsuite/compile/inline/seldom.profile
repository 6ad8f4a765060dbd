callsite-profile 2
notcold count=5000000 bytes=160000000 live=32 run+2>malloc
notcold count=20 bytes=640 live=32 run+3>calloc
end
