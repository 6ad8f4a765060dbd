callsite-profile 1
runs 2
thresholds lifetime=50 idle=800
function libc.so.6:_IO_default_uflow file=./libio/genops.c line=360 rebuilt=no check=c1fc4167
call jg37q2 +2:12 lifetime=short volume=1
function libc.so.6:_IO_doallocbuf file=./libio/genops.c line=342 rebuilt=no check=64e70c29
call mxf53d +0:1 lifetime=short volume=9
call jg2j1q +5:9 lifetime=short volume=9
function libc.so.6:_IO_fgets file=./libio/iofgets.c line=31 rebuilt=no check=0f15c6b4
call 1xgdv9 +22:11 lifetime=short volume=1
function libc.so.6:_IO_file_doallocate file=./libio/filedoalloc.c line=77 rebuilt=no check=85f0d817
call 035kdy +24:7 lifetime=short volume=9
function libc.so.6:_IO_getline_info file=./libio/iogetline.c line=47 rebuilt=no check=a9765fbb
call h1dcvp +13:12 lifetime=short volume=1
function libc.so.6:_IO_new_file_overflow file=./libio/fileops.c line=730 rebuilt=no check=72e9e335
call ed9yx8 +14:4 volume=9
function libc.so.6:_IO_new_file_underflow file=./libio/fileops.c line=460 rebuilt=no check=583cb595
call knbth4 +25:7 lifetime=short volume=1
function libc.so.6:_IO_new_file_xsputn file=./libio/fileops.c line=1196 rebuilt=no check=a888338a
call 8qfbrs +0:1 volume=9
call 7z449p +47:11 volume=9
function operators.cc:_ZN12_GLOBAL__N_14makeEb file=operators.cc line=28 check=2b4ce24f
call wz30cb +3:15>__cxa_allocate_exception[0/1] choice=notcold lifetime=short
call kyykba +4:16>_Znwm[0/1] carries=cold lifetime=long hot=yes volume=16
function operators.cc:_ZN12_GLOBAL__N_18allocateEm file=operators.cc line=35 check=758cf74a
call mww2v2 +2:27>_Znwm[0/2] choice=notcold lifetime=short
call p0heey +4:9>_Znwm[1/2] choice=cold volume=15
call pkk429 +6:9>_ZnamRKSt9nothrow_t[0/1] choice=cold volume=17
call q80k8b +7:9>_ZnwmSt11align_val_t[0/1] choice=cold volume=16
call zzjpt2 +9:31>_ZN12_GLOBAL__N_14makeEb[0/2] choice=cold lifetime=short volume=15
call zkatep +13:27>_ZN12_GLOBAL__N_14makeEb[1/2] lifetime=long hot=yes volume=15
call sf2xkr +14:17>library_keep[0/1] lifetime=long hot=yes volume=18
function libstdc++.so.6:__cxa_allocate_exception rebuilt=no check=67928836
call k0ease +0:20 lifetime=short
function libc.so.6:__fopen_internal file=./libio/iofopen.c line=56 rebuilt=no check=7d90857b
call b9ev6b +9:37 lifetime=short volume=5
function libc.so.6:__fprintf file=./stdio-common/fprintf.c line=26 rebuilt=no check=264b8e8b
call xcypzm +6:10 volume=8
function libc.so.6:__printf file=./stdio-common/printf.c line=27 rebuilt=no check=1711bd0a
call y39fj1 +6:10 volume=8
function libc.so.6:__pthread_create_2_1 file=./nptl/pthread_create.c line=619 rebuilt=no check=5c9caace
call 3sj5t1 +31:13 volume=8
function libc.so.6:__strdup file=./string/strdup.c line=39 rebuilt=no check=1dea8f49
call d3vp2v +3:15 lifetime=long grows=yes volume=18
function libc.so.6:__strndup file=./string/strndup.c line=40 rebuilt=no check=b61055e1
call m4m6hm +3:24 volume=12
function libc.so.6:__vfprintf_internal file=./stdio-common/vfprintf-internal.c line=683 rebuilt=no check=ecd6711b
call jd17z9 +-262:9 volume=8
call ppmtah +84:3 volume=8
function ld-linux-x86-64.so.2:_dl_allocate_tls file=../elf/dl-tls.c line=666 rebuilt=no check=eeb06201
call x987w4 +4:7 volume=8
function functions.c:allocate file=functions.c line=18 check=44f69c06
call say55b +2:23>malloc[0/4] choice=notcold lifetime=short
call 3vhc19 +4:5>malloc[1/4] choice=cold volume=15
call je4cy6 +6:5>malloc[2/4] choice=cold volume=17
call kfepje +7:5>calloc[0/1] choice=cold volume=15
call q8j1rx +8:5>realloc[0/2] choice=cold volume=17
call d767ts +9:5>reallocarray[0/1] choice=cold volume=18
call ckzgc6 +10:5>aligned_alloc[0/1] choice=cold volume=16
call 6x64sc +11:33>strdup[0/2] choice=cold volume=13
call x5hfdg +12:34>strndup[0/1] choice=cold volume=12
call b0khee +13:5>wrapper[0/2] choice=cold volume=18
call 2f9901 +14:5>library_create[0/2] choice=cold volume=18
call 6mnscz +16:5>malloc[3/4] choice=notcold lifetime=long hot=yes volume=15
call da86g6 +17:42>strdup[1/2] choice=notcold lifetime=long grows=yes volume=18
call gmy3x4 +18:5>wrapper[1/2] lifetime=long volume=18
call ywpb6a +19:5>library_create[1/2] lifetime=long volume=18
call gt8anx +20:5>library_keep[0/1] lifetime=long hot=yes volume=18
function ld-linux-x86-64.so.2:allocate_dtv file=../elf/dl-tls.c line=390 rebuilt=no check=02843525
call b28spb +11:9 volume=8
function libc.so.6:allocate_stack file=./nptl/allocatestack.c line=214 rebuilt=no check=36d5b6cc
call jcas18 +209:8 volume=8
function ld-linux-x86-64.so.2:calloc file=../include/rtld-malloc.h line=42 rebuilt=no check=68e81de9
call fjgtdg +2:10 volume=8
function functions:finish rebuilt=no check=ba3ab42f
call k4nzyk +0:36 volume=3
call k95qyj +0:132 lifetime=short volume=1
call j8mjh6 +0:167 volume=7
function operators:finish rebuilt=no check=81ac2198
call 0gd9b1 +0:36 volume=4
call zms298 +0:132 lifetime=short volume=1
call v60tyd +0:167 volume=7
function library_create file=library.c line=6 check=31eddace
call 96mzsp +2:12>malloc[0/1] carries=cold lifetime=long volume=19
function library_keep file=library.c line=11 check=f729a401
call tr15d6 +2:5>malloc[0/2] choice=cold volume=19
call ftsd4d +3:5>malloc[1/2] choice=notcold lifetime=long hot=yes volume=16
function functions:lies_in rebuilt=no check=e0d60411
call mamg4m +0:39 lifetime=short volume=1
call vcm95n +0:88 lifetime=short
function operators:lies_in rebuilt=no check=589ba320
call pyxr9f +0:39 lifetime=short volume=1
call tdwmxg +0:88 lifetime=short
function main file=functions.c line=41 check=d53c98d0
call fggx6n +2:11>repeat[0/1] volume=18
call 8jzz6a +4:5>repeat[0/1] volume=20
call 20e4rn +8:16>printf[0/1] volume=7
call nqat5w +9:11>finish[0/1] lifetime=short volume=7
call qde9sm +11:5>printf[0/1] volume=7
call qj4d2s +12:5>finish[0/1] lifetime=short volume=7
function libc.so.6:outstring_func file=./stdio-common/vfprintf-internal.c line=236 rebuilt=no check=c36acd40
call rave6c +3:16 volume=9
function functions:repeat rebuilt=no check=f0987a9c
call xztabc +0:65 volume=20
call zxb4fd +0:96 volume=7
function operators:repeat rebuilt=no check=215fb45a
call yyt38m +0:65 volume=18
call 9c1t34 +0:96 volume=7
function functions:repeat_here rebuilt=no check=0ab3bf86
call qyx6tk +0:57 volume=20
function operators:repeat_here rebuilt=no check=4d016672
call zn0c3h +0:57 volume=18
function functions.c:wrapper file=functions.c line=13 check=8e9bbc5a
call xyhdfj +2:12>malloc[0/1] carries=cold lifetime=long volume=19
cold count=1 bytes=4096 min=4096 max=4096 live=270 idle=270 035kdy jg2j1q mxf53d ed9yx8 7z449p 8qfbrs rave6c jd17z9 xcypzm j8mjh6 qj4d2s
cold count=1 bytes=4096 min=4096 max=4096 live=276 idle=276 035kdy jg2j1q mxf53d ed9yx8 7z449p 8qfbrs rave6c jd17z9 xcypzm v60tyd nqat5w
cold count=1 bytes=4096 min=4096 max=4096 live=283 idle=283 035kdy jg2j1q mxf53d ed9yx8 7z449p 8qfbrs rave6c ppmtah y39fj1 20e4rn
cold count=1 bytes=4096 min=4096 max=4096 live=273 idle=273 035kdy jg2j1q mxf53d ed9yx8 7z449p 8qfbrs rave6c ppmtah y39fj1 qde9sm
notcold count=1600 bytes=1638400 min=1024 max=1024 live=3 035kdy jg2j1q mxf53d knbth4 jg37q2 h1dcvp 1xgdv9 vcm95n k95qyj qj4d2s
notcold count=700 bytes=716800 min=1024 max=1024 live=3 035kdy jg2j1q mxf53d knbth4 jg37q2 h1dcvp 1xgdv9 tdwmxg zms298 nqat5w
cold count=750 bytes=36000 min=48 max=48 live=33970 idle=33970 kyykba zzjpt2 yyt38m fggx6n
cold count=750 bytes=36000 min=48 max=48 live=32566 idle=32566 kyykba zzjpt2 zn0c3h
notcold count=1000 bytes=48000 min=48 max=48 live=45704 accesses=200000 kyykba zkatep yyt38m fggx6n
notcold count=1000 bytes=48000 min=48 max=48 live=43883 accesses=200000 kyykba zkatep zn0c3h
notcold count=1000 bytes=48000 min=48 max=48 mww2v2 yyt38m fggx6n
notcold count=1000 bytes=48000 min=48 max=48 mww2v2 zn0c3h
cold count=1000 bytes=48000 min=48 max=48 live=43856 idle=43856 p0heey yyt38m fggx6n
cold count=1000 bytes=48000 min=48 max=48 live=42035 idle=42035 p0heey zn0c3h
cold count=1000 bytes=280260 min=1 max=560 live=258896 idle=258896 pkk429 yyt38m fggx6n
cold count=1000 bytes=280260 min=1 max=560 live=248264 idle=248264 pkk429 zn0c3h
cold count=1000 bytes=128000 min=128 max=128 live=119549 idle=119549 q80k8b yyt38m fggx6n
cold count=1000 bytes=128000 min=128 max=128 live=114693 idle=114693 q80k8b zn0c3h
notcold count=250 bytes=33000 min=132 max=132 accesses=250 k0ease wz30cb zzjpt2 yyt38m fggx6n
notcold count=250 bytes=33000 min=132 max=132 accesses=250 k0ease wz30cb zzjpt2 zn0c3h
cold count=1 bytes=472 min=472 max=472 live=31 idle=31 b9ev6b k4nzyk qj4d2s
cold count=1 bytes=472 min=472 max=472 live=33 idle=33 b9ev6b 0gd9b1 nqat5w
notcold count=1600 bytes=755200 min=472 max=472 live=4 b9ev6b mamg4m k95qyj qj4d2s
notcold count=700 bytes=330400 min=472 max=472 live=4 b9ev6b pyxr9f zms298 nqat5w
cold count=1000 bytes=10000 min=10 max=10 live=9433 idle=9433 d3vp2v 6x64sc xztabc 8jzz6a
cold count=1000 bytes=10000 min=10 max=10 live=9117 idle=9117 d3vp2v 6x64sc qyx6tk
notcold count=1000 bytes=290260 min=10 max=570 live=279817 accesses=200000 grown=1000 d3vp2v da86g6 xztabc 8jzz6a
notcold count=1000 bytes=290260 min=10 max=570 live=270642 accesses=200000 grown=1000 d3vp2v da86g6 qyx6tk
cold count=1000 bytes=5000 min=5 max=5 live=4737 idle=4737 m4m6hm x5hfdg xztabc 8jzz6a
cold count=1000 bytes=5000 min=5 max=5 live=4579 idle=4579 m4m6hm x5hfdg qyx6tk
notcold count=1000 bytes=40000 min=40 max=40 say55b xztabc 8jzz6a
notcold count=1000 bytes=40000 min=40 max=40 say55b qyx6tk
cold count=1000 bytes=40000 min=40 max=40 live=36733 idle=36733 3vhc19 xztabc 8jzz6a
cold count=1000 bytes=40000 min=40 max=40 live=35469 idle=35469 3vhc19 qyx6tk
cold count=1000 bytes=280260 min=1 max=560 live=258524 idle=258524 je4cy6 xztabc 8jzz6a
cold count=1000 bytes=280260 min=1 max=560 live=249664 idle=249664 je4cy6 qyx6tk
cold count=1000 bytes=40000 min=40 max=40 live=37066 idle=37066 kfepje xztabc 8jzz6a
cold count=1000 bytes=40000 min=40 max=40 live=35801 idle=35801 kfepje qyx6tk
cold count=1000 bytes=280260 min=1 max=560 live=260854 idle=260854 q8j1rx xztabc 8jzz6a
cold count=1000 bytes=280260 min=1 max=560 live=251995 idle=251995 q8j1rx qyx6tk
cold count=1000 bytes=560520 min=2 max=1120 live=524040 idle=524040 d767ts xztabc 8jzz6a
cold count=1000 bytes=560520 min=2 max=1120 live=506321 idle=506321 d767ts qyx6tk
cold count=1000 bytes=128000 min=128 max=128 live=120207 idle=120207 ckzgc6 xztabc 8jzz6a
cold count=1000 bytes=128000 min=128 max=128 live=116161 idle=116161 ckzgc6 qyx6tk
notcold count=1000 bytes=40000 min=40 max=40 live=38396 accesses=200000 6mnscz xztabc 8jzz6a
notcold count=1000 bytes=40000 min=40 max=40 live=37132 accesses=200000 6mnscz qyx6tk
cold count=1 bytes=304 min=304 max=304 live=294 idle=294 fjgtdg b28spb x987w4 jcas18 3sj5t1 zxb4fd 8jzz6a
cold count=1 bytes=320 min=320 max=320 live=306 idle=306 fjgtdg b28spb x987w4 jcas18 3sj5t1 9c1t34 fggx6n
cold count=1000 bytes=280260 min=1 max=560 live=267846 idle=267846 96mzsp 2f9901 xztabc 8jzz6a
cold count=1000 bytes=280260 min=1 max=560 live=258987 idle=258987 96mzsp 2f9901 qyx6tk
notcold count=1000 bytes=280260 min=1 max=560 live=272507 accesses=200000 96mzsp ywpb6a xztabc 8jzz6a
notcold count=1000 bytes=280260 min=1 max=560 live=263648 accesses=200000 96mzsp ywpb6a qyx6tk
cold count=1000 bytes=280260 min=1 max=560 live=269683 idle=269683 tr15d6 sf2xkr yyt38m fggx6n
cold count=1000 bytes=280260 min=1 max=560 live=259051 idle=259051 tr15d6 sf2xkr zn0c3h
cold count=1000 bytes=280260 min=1 max=560 live=273673 idle=273673 tr15d6 gt8anx xztabc 8jzz6a
cold count=1000 bytes=280260 min=1 max=560 live=264813 idle=264813 tr15d6 gt8anx qyx6tk
notcold count=1000 bytes=56000 min=56 max=56 live=54458 accesses=200000 ftsd4d sf2xkr yyt38m fggx6n
notcold count=1000 bytes=56000 min=56 max=56 live=52334 accesses=200000 ftsd4d sf2xkr zn0c3h
notcold count=1000 bytes=56000 min=56 max=56 live=54919 accesses=200000 ftsd4d gt8anx xztabc 8jzz6a
notcold count=1000 bytes=56000 min=56 max=56 live=53149 accesses=200000 ftsd4d gt8anx qyx6tk
cold count=1000 bytes=280260 min=1 max=560 live=266681 idle=266681 xyhdfj b0khee xztabc 8jzz6a
cold count=1000 bytes=280260 min=1 max=560 live=257822 idle=257822 xyhdfj b0khee qyx6tk
notcold count=1000 bytes=280260 min=1 max=560 live=271342 accesses=200000 xyhdfj gmy3x4 xztabc 8jzz6a
notcold count=1000 bytes=280260 min=1 max=560 live=262483 accesses=200000 xyhdfj gmy3x4 qyx6tk
end ae9b6dabce332eba/12284
