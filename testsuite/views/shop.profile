callsite-profile 1
function main file=src/shop.cc line=40
call load +2:5>_ZN4shop7archiveEi[0/1]
call serv +5:9>serve[0/1]
function _ZN4shop7archiveEi file=src/shop.cc line=10
call arch +3:12>xmalloc[0/1]
function serve file=src/shop.cc line=20
call sess +1:12>xmalloc[0/2]
call temp +4:12>xmalloc[1/2]
function memory.c:xmalloc file=lib/memory.c line=5
call site +2:15>malloc[0/1]
cold count=3072 bytes=3145728 min=1024 max=1024 live=3145728 idle=3000000 accesses=10 site arch load
notcold count=16 bytes=2097152 min=64 max=1048576 live=1047552 idle=100 accesses=900000 site sess serv
notcold count=1000000 bytes=64000000 min=64 max=64 live=1024 accesses=5000 site temp serv
end
