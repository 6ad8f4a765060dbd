callsite-profile 2
prefetch find+3>key
prefetch find_in_list+2>key
end
