callsite-profile 1
runs 1
thresholds lifetime=50 idle=800
function library.c:inlined_step file=./library.c line=8 check=7ddfbebf
call sjvwke +2:20>malloc[0/1] choice=cold volume=9
function app.c:load_archive file=./app.c line=20 check=f8481f38
call qr9h6v +3:16>make_node[0/1] choice=cold volume=9
function main file=./app.c line=36 check=26d7f4c7
call 2re3je +3:5>load_archive[0/1] volume=9
call arasct +4:12>rebuilt_make[0/1] volume=9
call 3drma0 +5:12>plain_make[0/1] choice=cold volume=10
call 9vc4t6 +8:5>serve[0/1] lifetime=short volume=5
function app.c:make_node file=./app.c line=11 check=7e90e71e
call azky7n +2:18>malloc[0/1] carries=cold lifetime=short volume=9
function libplain.so:plain_make rebuilt=no check=c0849dc1
call 9xckk4 +0:9 volume=10
function libplain.so:private_step rebuilt=no check=ae080b39
call 9mpefq +0:13 volume=10
function library.c:private_step file=./library.c line=16 check=70616a0d
call s0zwj0 +3:12>inlined_step[0/1] volume=9
function rebuilt_make file=./library.c line=22 check=6a267fbd
call wtfzm2 +2:20>private_step[0/1] volume=9
function app.c:serve file=./app.c line=26 check=b52a82a6
call twtz7n +3:31>make_node[0/1] lifetime=short volume=5
cold count=1 bytes=1008 min=1008 max=1008 live=1008 idle=1008 accesses=2 sjvwke s0zwj0 wtfzm2 arasct
cold count=10 bytes=640 min=64 max=64 live=640 idle=640 accesses=10 azky7n qr9h6v 2re3je
notcold count=20000 bytes=1280000 min=64 max=64 live=53 accesses=820000 azky7n twtz7n 9vc4t6
cold count=1 bytes=2008 min=2008 max=2008 live=2008 idle=2008 9mpefq 9xckk4 3drma0
end 45e9f224211fdd16/1550
