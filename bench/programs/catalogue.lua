-- Keep a large catalogue alive while serving requests that make garbage.
local function tree(depth)
  if depth == 0 then return {} end
  return {tree(depth - 1), tree(depth - 1)}
end
local function count(node)
  return node[1] and 1 + count(node[1]) + count(node[2]) or 1
end
local catalogue, sessions, sum = {}, {}, 0
for i = 1, SIZE do
  state = (state * 1103515245 + 12345) % 2147483648
  catalogue[i] = {id = i, name = ("item-%d-%x"):format(i, state), tags = {i % 7, i % 11}}
  local fields = {}
  for word in ("get /item/%d user=%d"):format(i, state % 997):gmatch("%S+") do
    fields[#fields + 1] = word:upper()
  end
  sessions[state % 4096 + 1] = {key = table.concat(fields, "|"), get = function() return i end}
  sum = sum + count(tree(3)) + #sessions[state % 4096 + 1].key
  if i % 100 == 0 then sum = sum + #catalogue[state % i + 1].name end
end
print(#catalogue, sum)
