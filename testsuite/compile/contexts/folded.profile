callsite-profile 1
cold zeroed+2>malloc
cold fresh+3>realloc
end
