-- Changes nothing, but counts as a write, so a full or read-only server refuses it.
-- Of the commands that Daymark needs, returns those that this user may not run, and those that the
-- server does not have.

local key = prefix .. 'probe'
local requiredCommands = {
    { 'BITCOUNT', key }, { 'BITOP', 'OR', key, key }, { 'DEL', key },
    { 'BITFIELD', key, 'SET', 'u1', '0', '1' }, { 'HMGET', key, 'f' }, { 'EXISTS', key },
    { 'GET', key }, { 'HDEL', key, 'f' }, { 'HEXISTS', key, 'f' }, { 'HGET', key, 'f' },
    { 'HGETALL', key }, { 'HKEYS', key }, { 'HLEN', key }, { 'HSCAN', key, '0' },
    { 'HSET', key, 'f', 'v' }, { 'SET', key, 'v' }, { 'SETBIT', key, '0', '0' }, { 'STRLEN', key },
    { 'TIME' }, { 'TYPE', key }, { 'XADD', key, '*', 'f', 'v' }, { 'XLEN', key },
    { 'XRANGE', key, '-', '+' }, { 'XREAD', 'STREAMS', key, '0' }, { 'XREVRANGE', key, '+', '-' },
    { 'XTRIM', key, 'MAXLEN', '0' }, { 'HSET', 'daymark:sites', 'f', 'v' },
}
local denied, unknown = {}, {}
for _, command in ipairs(requiredCommands) do
    local isKnown, isAllowed = pcall(redis.acl_check_cmd, unpack(command))
    if not isKnown then
        unknown[#unknown + 1] = command[1]
    elseif not isAllowed then
        denied[#denied + 1] = command[1]
    end
end
return { denied, unknown }
