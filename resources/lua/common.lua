-- Prepended to each of the other scripts. KEYS[1] is a partition's "meta" hash, and every key
-- that a script touches shares its hash tag. docs/reference/redis-layout.md describes the keys.
--
-- KEYS[2] never exists. While a cluster moves the slot, each node has only some of the keys, and a
-- script would treat the rest as lost. With a missing key, both nodes reject it until the move ends.
--
-- KEYS[3] is the feed and KEYS[4] the rows. The rest of KEYS are the other keys that the script
-- accesses, in any order. Redis requires all of them to be declared, and getKey() enforces that.
--
-- The last of ARGV is the number of partitions that the caller expects the site to have.
--
-- A script returns {'ok', newest feed id, its batch, result}, or one of these alone:
--   'broken'  the feed does not continue from the caller's cursor
--   'damaged' a key is missing or was altered; open.lua repairs it
--   'newer'   the data is in a format that this version does not know
--   'repartitioned' the site has another number of partitions
--   'retry'   a concurrent change conflicts with a spend
-- A script whose keys depend on stored data may instead return {'undeclared', names} before it has
-- written anything. The caller adds those keys to KEYS and repeats the call.

local FORMAT = 1
local partitionCount = table.remove(ARGV)
local metaKey = KEYS[1]
local prefix = string.sub(metaKey, 1, -5)
local feed = KEYS[3]
local rows = KEYS[4]

local declaredKeys = {} -- By name, which is the key without the prefix.
for _, key in ipairs(KEYS) do
    declaredKeys[string.sub(key, #prefix + 1)] = key
end

local function getKey(name)
    return declaredKeys[name] or error('KEYS does not declare the key ' .. name)
end

local undeclaredNames = {}
local isListedAsUndeclared = {}

-- Adds those of `names` that KEYS lacks to undeclaredNames. Returns true if that list is empty.
local function requireDeclaredKeys(names)
    for _, name in ipairs(names) do
        if not declaredKeys[name] and not isListedAsUndeclared[name] then
            isListedAsUndeclared[name] = true
            undeclaredNames[#undeclaredNames + 1] = name
        end
    end
    return #undeclaredNames == 0
end

local function isDayKey(name)
    return string.sub(name, 1, 4) == 'day:'
end

-- Returns whether the key `name` is missing or has the expected Redis type.
local function hasValidType(name)
    local expectedType = isDayKey(name) and 'string' or name == 'feed' and 'stream' or 'hash'
    local found = redis.call('TYPE', getKey(name)).ok
    return found == expectedType or found == 'none'
end

local function getActualSize(name)
    return redis.call(isDayKey(name) and 'BITCOUNT' or 'HLEN', getKey(name))
end

-- Returns the number of fields or bits that meta records for the key `name`. A different actual
-- size means that the key was evicted, deleted or overwritten.
local function getRecordedSize(name)
    return tonumber(redis.call('HGET', metaKey, 'size:' .. name) or 0)
end

local function isIntact(name)
    return hasValidType(name) and getActualSize(name) == getRecordedSize(name)
end

-- Returns the key names in `fields`, the alternating fields and values of meta.
local function getRecordedKeyNames(fields)
    local names = {}
    for i = 1, #fields, 2 do
        names[#names + 1] = string.match(fields[i], '^size:(.*)$')
    end
    return names
end

-- Returns the last year whose days have no bitmaps, or 0.
local function getRetiredYear()
    return tonumber(redis.call('HGET', metaKey, 'retired')) or 0
end

local function getStoredFormat()
    return hasValidType('meta') and tonumber(redis.call('HGET', metaKey, 'format')) or 0
end

-- A missing or malformed count is damage, which open.lua repairs.
local function getStoredPartitionCount()
    local count = getStoredFormat() == FORMAT and redis.call('HGET', metaKey, 'partitions')
    return count and string.match(count, '^[1-9]%d?$')
end

-- Returns 'newer' or 'repartitioned' if no script may access or repair the partition, else nil.
local function checkCompatibility()
    if getStoredFormat() > FORMAT then
        return 'newer'
    elseif (getStoredPartitionCount() or partitionCount) ~= partitionCount then
        return 'repartitioned'
    end
end

-- Returns the error status that prevents any use of the partition, or nil.
local function checkPartition()
    if getStoredPartitionCount() ~= partitionCount then
        return checkCompatibility() or 'damaged'
    end
    if not isIntact('rows') or not hasValidType('feed') or redis.call('XLEN', feed) == 0 then
        return 'damaged'
    end
end

local function parseEntryFields(entry)
    local fields = {}
    for i = 1, #entry[2], 2 do
        fields[entry[2][i]] = entry[2][i + 1]
    end
    return fields
end

-- Stream ids can repeat after a rollback, so an entry is also identified by its random batch id.
local function hasFeedEntry(id, batch)
    local entry = redis.call('XRANGE', feed, id, id)[1]
    return entry ~= nil and (parseEntryFields(entry).batch or '') == batch
end

-- ARGV[1..4] are a cursor: the id and batch of the last entry read, and of the newest known entry.
local function isCursorValid()
    return hasFeedEntry(ARGV[1], ARGV[2]) and hasFeedEntry(ARGV[3], ARGV[4])
end

local function makeOkReply(result)
    local newest = redis.call('XREVRANGE', feed, '+', '-', 'COUNT', 1)[1]
    return { 'ok', newest[1], parseEntryFields(newest).batch or '', result or {} }
end

-- Returns the name of the hash that holds the record `field`, which is "<owner id>/<name>".
local function getHashNameForField(field)
    local date = string.match(field, '^%x+/day/(.*)$')
    return date and 'corrections:' .. date or 'records:' .. string.sub(field, 1, 2)
end

local function computeEntrySize(fields)
    local size = 64
    for _, value in pairs(fields) do
        size = size + #value
    end
    return size
end

-- Appends an entry, then drops the oldest until the feed is within `limit` bytes. The previous
-- entry is always retained, so that an up-to-date sender can read its batch back.
local function appendFeedEntry(fields, limit)
    local command = { 'XADD', feed, '*' }
    for name, value in pairs(fields) do
        command[#command + 1] = name
        command[#command + 1] = value
    end
    redis.call(unpack(command))
    local bytes = (tonumber(redis.call('HGET', metaKey, 'feedBytes')) or 0) + computeEntrySize(fields)
    local length = redis.call('XLEN', feed)
    while bytes > limit and length > 2 do
        bytes = bytes
            - computeEntrySize(parseEntryFields(redis.call('XRANGE', feed, '-', '+', 'COUNT', 1)[1]))
        length = length - 1
        redis.call('XTRIM', feed, 'MAXLEN', length)
    end
    redis.call('HSET', metaKey, 'feedBytes', bytes)
end
