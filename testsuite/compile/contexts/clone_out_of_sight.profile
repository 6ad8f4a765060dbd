callsite-profile 1
cold    forward+2 main+2>forward
notcold forward+2 main+3>forward
end
