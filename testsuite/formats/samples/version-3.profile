callsite-profile 3
runs 1
thresholds lifetime=50 idle=800
goal balance
prefetch main+13:37>fields[0/2] distance=1536 lines=4 runs=1 seen=194610 misses=189604 steps=187267 up=24148480
prefetch classifier.c:make_machine+6:57>next[0/2] direction=down distance=1536 lines=3 runs=1 seen=4094 misses=2075 steps=1951 down=217344
function classifier.c:allocate file=classifier.c line=18 check=154ca973
call 8aazj5 +2:20>aligned_alloc[0/1] choice=notcold lifetime=long volume=24 carries-polluting=yes
function main file=classifier.c line=47 check=92ae2c1c
call tsxad5 +7:34>make_machine[0/1] lifetime=long hot=yes volume=18
call 6yp841 +8:36>make_records[0/1] lifetime=long volume=23
function classifier.c:make_machine file=classifier.c line=26 check=c8cb8856
call 8bvnj0 +2:28>allocate[0/1] lifetime=long hot=yes volume=18
function classifier.c:make_records file=classifier.c line=39 check=56e9f06e
call pdgyh8 +2:30>allocate[0/1] lifetime=long volume=23 polluting=streamed
notcold count=1 bytes=262144 min=262144 max=262144 live=262144 accesses=8024572 lines=6487968 reused=926 streamed=20 scattered=10 polluting-pinned=yes 8aazj5 8bvnj0 tsxad5
notcold count=1 bytes=16777216 min=16777216 max=16777216 live=16743980 accesses=8393216 lines=6227520 streamed=946 scattered=3 polluting=streamed 8aazj5 pdgyh8 6yp841
load main+13:81>weight[0/1] runs=1 seen=194610 misses=54629 steps=13042 up=13384000 down=12430464
load classifier.c:make_machine+7:39>next[1/2] runs=1 seen=4094 misses=2019 steps=364 up=345664 down=346560
end cbdb76472adca7d2/1510
