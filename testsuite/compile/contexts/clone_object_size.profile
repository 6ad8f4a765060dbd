callsite-profile 1
cold measure+2>malloc main+2>measure
notcold measure+2>malloc busy+2>measure
end
