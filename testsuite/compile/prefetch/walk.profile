callsite-profile 2
prefetch sum+3>next
prefetch sum+4>value
prefetch sum_backwards+4>value direction=down distance=2048 lines=2
prefetch sum_backwards+9>gone
load first_value+2>value
end
