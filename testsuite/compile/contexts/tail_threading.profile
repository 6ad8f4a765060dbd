callsite-profile 1
cold    odd+3>malloc even+2 main+2>even
notcold odd+3>malloc odd+4 even+2 main+2>even
end
