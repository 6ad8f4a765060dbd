callsite-profile 1
cold run+2>mark
cold run+3>leave
cold run+4>ordinary
end
