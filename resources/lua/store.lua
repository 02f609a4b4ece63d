-- How records and bits are stored, for the scripts that write. Redis keeps the earlier writes of a
-- script that fails, so those scripts check every key and row before they change anything.

local hasChanged = false
local sizeDeltas = {} -- By key: the fields or bits added, which saveRecordedSizes() stores.
local knownRows = {}
local rowCount

local function addSizeDelta(name, delta)
    sizeDeltas[name] = (sizeDeltas[name] or 0) + delta
    hasChanged = hasChanged or delta ~= 0
end

local function saveRecordedSizes()
    for name, delta in pairs(sizeDeltas) do
        redis.call('HSET', metaKey, 'size:' .. name, (getRecordedSize(name) or -1) + delta)
    end
end

local checkedKeys = {}
local damagedKey

local function checkKey(name)
    if not checkedKeys[name] then
        checkedKeys[name] = true
        damagedKey = damagedKey or not hasValidType(name) and name
    end
end

-- Validates `found`, the result of an HMGET on the rows hash.
local function checkRows(found)
    rowCount = rowCount or getRecordedSize('rows')
    for i = 1, #found do
        local row = found[i]
        -- Redis takes an offset only as plain digits, without a leading zero.
        if row and not ((row == '0' or string.find(row, '^[1-9]%d*$')) and row + 0 < rowCount) then
            damagedKey = 'rows'
        end
    end
end

local function checkRow(id)
    if knownRows[id] == nil then
        local row = redis.call('HGET', rows, id)
        checkRows({ row })
        knownRows[id] = row and tonumber(row)
    end
end

-- Only scripts assign rows: a kiosk's cached rows may predate a rollback.
local function getOrAssignRow(id)
    if not knownRows[id] then
        knownRows[id] = rowCount
        redis.call('HSET', rows, id, rowCount)
        rowCount = rowCount + 1
        addSizeDelta('rows', 1)
    end
    return knownRows[id]
end

local bitmapLengths = {}

-- Growing a string in place doubles its memory, so a bitmap shorter than `bytes` is rewritten with
-- a small spare capacity.
local function reserveBitmap(name, bytes)
    local key = getKey(name)
    bitmapLengths[name] = bitmapLengths[name] or redis.call('STRLEN', key)
    if bitmapLengths[name] < bytes then
        local length = math.max(bytes, math.ceil(rowCount / 8 * 1.02) + 8)
        local bits = redis.call('GET', key) or ''
        redis.call('SET', key, bits .. string.rep('\0', length - #bits))
        bitmapLengths[name] = length
    end
end

local lastRetired

local function isRetired(date)
    lastRetired = lastRetired or getRetiredYear()
    return lastRetired > 0 and (tonumber(string.sub(date, 1, 4)) or 0) <= lastRetired
end

local function setBit(id, date, bit)
    if isRetired(date) then
        return
    end
    local name, row = 'day:' .. date, getOrAssignRow(id)
    reserveBitmap(name, math.floor(row / 8) + 1)
    addSizeDelta(name, bit - redis.call('SETBIT', getKey(name), row, bit))
end

-- A stored record is "<stamp> <value>". A malformed one gets the stamp -1, below every valid stamp.
local function parseRecord(stored)
    local stamp, value = string.match(stored or '', '^(%d+) (.*)$')
    if stamp and #stamp <= 15 then
        return tonumber(stamp), value
    end
    return -1, ''
end

local function isVoid(stored)
    return select(2, parseRecord(stored)) == 'void'
end

-- Lua's own comparison follows the server's locale.
local function isGreater(a, b)
    for i = 1, math.min(#a, #b) do
        if string.byte(a, i) ~= string.byte(b, i) then
            return string.byte(a, i) > string.byte(b, i)
        end
    end
    return #a > #b
end

local function survivesErasure(name)
    return name == 'erased' or string.match(name, '^day/') or string.match(name, '^link/')
end

local function dropPersonalRecords(hashName, id)
    for _, field in ipairs(redis.call('HKEYS', getKey(hashName))) do
        if string.sub(field, 1, 16) == id and not survivesErasure(string.sub(field, 18)) then
            addSizeDelta(hashName, -redis.call('HDEL', getKey(hashName), field))
        end
    end
end

local function checkRecord(field)
    checkKey(getHashNameForField(field))
    local id, date = string.match(field, '^(%x+)/day/(.*)$')
    if date then
        checkKey('day:' .. date)
        checkRow(id)
    end
end

-- Stores the record if it takes precedence over the existing one.
local function putRecord(field, stored)
    local hashName = getHashNameForField(field)
    local id, name = string.sub(field, 1, 16), string.sub(field, 18)
    local key = getKey(hashName)
    addSizeDelta(hashName, 0)
    if not survivesErasure(name) and redis.call('HEXISTS', key, id .. '/erased') == 1 then
        return
    end
    local stamp, value = parseRecord(stored)
    local oldStamp, oldValue = parseRecord(redis.call('HGET', key, field))
    if stamp < oldStamp or stamp == oldStamp and not isGreater(value, oldValue) then
        return
    end
    addSizeDelta(hashName, redis.call('HSET', key, field, stored))
    hasChanged = true
    local date = string.match(name, '^day/(.*)$')
    if date then
        setBit(id, date, value == 'void' and 0 or 1)
    elseif name == 'erased' then
        dropPersonalRecords(hashName, id)
    end
end
