callsite-profile 1
cold    direct+4>malloc                 main+2>direct
cold    direct+4>malloc direct+3>direct main+2>direct
notcold direct+4>malloc                 main+3>direct
notcold direct+4>malloc direct+3>direct main+3>direct
cold    pong+4>malloc ping+2>pong                         main+4>ping
cold    pong+4>malloc ping+2>pong pong+3>ping ping+2>pong main+4>ping
notcold pong+4>malloc ping+2>pong                         main+5>ping
notcold pong+4>malloc ping+2>pong pong+3>ping ping+2>pong main+5>ping
end
