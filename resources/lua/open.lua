-- Creates the partition if it is missing, and repairs it if it is damaged. Invalid data is deleted
-- and the feed is restarted, which makes every kiosk do a full merge and refill the partition.
--
-- ARGV: a random batch, then pairs of a key's name and a field in it that the caller found
-- malformed. Returns the names of the keys that were repaired.

if checkCompatibility() then
    return { checkCompatibility() }
end

if getStoredPartitionCount()
    and not requireDeclaredKeys(getRecordedKeyNames(redis.call('HGETALL', metaKey))) then
    return { 'undeclared', undeclaredNames }
end

local repairedNames = {}
local isDataLost = false

local function dropKey(name)
    redis.call('DEL', getKey(name))
    redis.call('HDEL', metaKey, 'size:' .. name)
    isDataLost = true
end

if not getStoredPartitionCount() then
    redis.call('DEL', metaKey, rows)
    redis.call('HSET', metaKey, 'format', FORMAT, 'partitions', partitionCount)
    isDataLost = true
end

local areRowsInvalid = not isIntact('rows')
for i = 2, #ARGV, 2 do
    local name = ARGV[i]
    if name == 'rows' then
        areRowsInvalid = true
    elseif not hasValidType(name) then
        dropKey(name)
        repairedNames[#repairedNames + 1] = name
    elseif not isDayKey(name) and redis.call('HDEL', getKey(name), ARGV[i + 1]) == 1 then
        redis.call('HSET', metaKey, 'size:' .. name, (getRecordedSize(name) or 1) - 1)
        repairedNames[#repairedNames + 1] = name
    end
end
if areRowsInvalid then
    dropKey('rows')
    repairedNames[#repairedNames + 1] = 'rows'
end

for _, name in ipairs(getRecordedKeyNames(redis.call('HGETALL', metaKey))) do
    if isDayKey(name) and areRowsInvalid then
        dropKey(name) -- A bitmap cannot be decoded without the row mapping.
    elseif not isIntact(name) then
        if isDayKey(name) or not hasValidType(name) then
            dropKey(name)
        else
            -- The remaining records are still valid individually.
            redis.call('HSET', metaKey, 'size:' .. name, getActualSize(name))
            isDataLost = true
        end
        repairedNames[#repairedNames + 1] = name
    end
end

if isDataLost then
    redis.call('HDEL', metaKey, 'filled')
end
if isDataLost or #repairedNames > 0 or checkPartition() then
    redis.call('DEL', feed)
    redis.call('HDEL', metaKey, 'feedBytes')
    appendFeedEntry({ batch = ARGV[1] }, 0)
end
return makeOkReply(repairedNames)
