callsite-profile 1
cold    pong+3>malloc ping+2>pong main+2>ping
notcold pong+3>malloc main+9>pong
notcold pong+3>malloc other+1>pong main+2>ping
end
