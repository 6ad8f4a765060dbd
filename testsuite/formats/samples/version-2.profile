callsite-profile 2
runs 1
thresholds lifetime=50 idle=800
goal balance
prefetch app.c:open_sessions+5:21>next direction=down distance=1536 lines=2 runs=1 seen=9000 misses=4000 steps=3000 up=1024 down=190000
function app.c:keep_log file=./app.c line=4 check=a2d2bc82
call 696hh1 +2:12>malloc[0/1] choice=notcold lifetime=long volume=21
function app.c:load_archive file=./app.c line=20 check=af235c67
call qr9h6v +3:16>make_node[0/1] choice=cold volume=22
call nc32xg +5:13>calloc[0/1] choice=cold volume=19 seldom=yes
function main file=./app.c line=36 check=e38cc22d
call 2re3je +3:5>load_archive[0/1] volume=22
call 6qx0yj +4:5>open_sessions[0/1] lifetime=long hot=yes volume=16
call rny1vz +5:5>keep_log[0/1] lifetime=long volume=21
function app.c:make_node file=./app.c line=11 check=916b3e5f
call azky7n +2:18>malloc[0/1] carries=cold lifetime=long hot=yes volume=22
function app.c:open_sessions file=./app.c line=28 check=401f449a
call jxdvw2 +2:19>make_node[0/1] lifetime=long hot=yes volume=16
notcold count=40000 bytes=8000000 min=200 max=200 live=4000000 idle=3996000 accesses=80000 payoff=none 696hh1 rny1vz
cold count=1 bytes=800000 min=800000 max=800000 live=790000 idle=790000 accesses=100000 nc32xg 2re3je
cold count=100000 bytes=6400000 min=64 max=64 live=6000000 idle=6000000 accesses=300000 payoff=time azky7n qr9h6v 2re3je
notcold count=2000 bytes=128000 min=64 max=64 live=120000 accesses=7000000 azky7n jxdvw2 6qx0yj
load app.c:keep_log+4:9>length runs=1 seen=800 misses=90 steps=40 up=2600 down=2500
end e5caf573c6462a0e/1521
