callsite-profile 1
cold    make+2>malloc archive+2>make main+2>archive
notcold make+2>malloc session+2>make main+3>session
end
