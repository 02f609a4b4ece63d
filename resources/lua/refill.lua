-- The writing half of a full merge. It writes directly to the hashes and bitmaps, and appends only
-- a marker that makes the other kiosks merge too, so it cannot overflow the feed.
-- ARGV: a cursor, a random batch, the feed's limit, what to write, and that writer's arguments.

local FIRST_ARGUMENT = 8
local writers = {}

-- Arguments: each record's field and stored value.
function writers.records()
    for i = FIRST_ARGUMENT, #ARGV, 2 do
        checkRecord(ARGV[i])
    end
    for i = FIRST_ARGUMENT, damagedKey and 0 or #ARGV, 2 do
        putRecord(ARGV[i], ARGV[i + 1])
    end
end

-- Arguments: member ids. Returns their rows, which are valid as long as the caller's cursor is.
function writers.rows()
    local list = {}
    for i = FIRST_ARGUMENT, #ARGV do
        checkRow(ARGV[i])
    end
    for i = FIRST_ARGUMENT, damagedKey and 0 or #ARGV do
        list[#list + 1] = getOrAssignRow(ARGV[i])
    end
    return list
end

local function addBitmap(date, bits)
    local name, scratch = 'day:' .. date, getKey('scratch')
    local key, previousSize = getKey(name), getActualSize(name)
    reserveBitmap(name, #bits)
    redis.call('SET', scratch, bits)
    redis.call('BITOP', 'OR', key, key, scratch)
    redis.call('DEL', scratch)
    local corrections = redis.call('HGETALL', getKey('corrections:' .. date))
    for j = 1, #corrections, 2 do
        local row = tonumber(redis.call('HGET', rows, string.sub(corrections[j], 1, 16)))
        if row and row >= 0 and row < #bits * 8 and isVoid(corrections[j + 1]) then
            redis.call('SETBIT', key, math.floor(row), 0)
        end
    end
    addSizeDelta(name, getActualSize(name) - previousSize)
end

-- Arguments: each day's date and a bitmap to OR into it.
function writers.days()
    rowCount = getRecordedSize('rows')
    for i = FIRST_ARGUMENT, #ARGV, 2 do
        checkKey('day:' .. ARGV[i])
        checkKey('corrections:' .. ARGV[i])
    end
    for i = FIRST_ARGUMENT, damagedKey and 0 or #ARGV, 2 do
        if not isRetired(ARGV[i]) then
            addBitmap(ARGV[i], ARGV[i + 1])
        end
    end
end

-- Argument: a year. Permanently deletes the bitmaps up to its end. A record notifies the kiosks.
function writers.retire()
    lastRetired = math.max(getRetiredYear(), tonumber(ARGV[FIRST_ARGUMENT]))
    local retiredNames = {}
    for _, name in ipairs(getRecordedKeyNames(redis.call('HGETALL', metaKey))) do
        if isDayKey(name) and isRetired(string.sub(name, 5)) then
            retiredNames[#retiredNames + 1] = name
        end
    end
    if not requireDeclaredKeys(retiredNames) then
        return
    end
    for _, name in ipairs(retiredNames) do
        redis.call('DEL', getKey(name))
        redis.call('HDEL', metaKey, 'size:' .. name)
    end
    redis.call('HSET', metaKey, 'retired', lastRetired)
end

-- Records that a kiosk has uploaded all its data, so that others may join.
function writers.filled()
    redis.call('HSET', metaKey, 'filled', 1)
end

local errorStatus = checkPartition()
if errorStatus then
    return { errorStatus }
end
if not isCursorValid() then
    return { 'broken' }
end
local result = writers[ARGV[7]]()
if #undeclaredNames > 0 then
    return { 'undeclared', undeclaredNames }
elseif damagedKey then
    return { 'damaged', damagedKey }
end
saveRecordedSizes()
if hasChanged then
    -- New rows alone require no merge, but a cursor must be able to detect their rollback.
    appendFeedEntry({ batch = ARGV[5], refill = ARGV[7] ~= 'rows' and ARGV[7] or nil },
                    tonumber(ARGV[6]))
end
return makeOkReply(result)
