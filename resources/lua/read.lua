-- Reads without writing, so it works on a full server too.
-- ARGV: a cursor (empty for 'tip'), what to read, and that reader's arguments.

local ENTRIES_PER_READ = 500
local BYTES_PER_READ = 256 * 1024
local readers = {}

function readers.tip()
    return {}
end

-- Returns the entries after the cursor. The feed holds record names but no values, so it retains no
-- erased data; each entry is returned with the current values of its records. The batch in ARGV[6]
-- is the caller's own, so its scans and visits are omitted. Stops before an entry whose records are
-- in undeclared hashes. If that is the first entry, the reply lists the undeclared hashes of all
-- entries in range instead.
function readers.feed()
    local entries, bytes, lastEntryId = {}, 0, ARGV[1]
    local isHashIntact = {}
    for _ = 1, ENTRIES_PER_READ do
        local entry = bytes < BYTES_PER_READ
            and redis.call('XRANGE', feed, '(' .. lastEntryId, '+', 'COUNT', 1)[1]
        if not entry then
            break
        end
        local fields, recordFields, hashNames = parseEntryFields(entry), {}, {}
        for field in string.gmatch(fields.records or '', '[^\n]+') do
            recordFields[#recordFields + 1] = field
            hashNames[#hashNames + 1] = getHashNameForField(field)
        end
        if fields.batch == ARGV[6] then
            fields.scans, fields.visits = nil, nil
        end
        if requireDeclaredKeys(hashNames) then
            local records = {}
            for i, hashName in ipairs(hashNames) do
                isHashIntact[hashName] = isHashIntact[hashName] or isIntact(hashName)
                if not isHashIntact[hashName] then
                    return nil, hashName
                end
                local value = redis.call('HGET', getKey(hashName), recordFields[i])
                if value then
                    records[#records + 1] = recordFields[i]
                    records[#records + 1] = value
                end
            end
            entries[#entries + 1] = { entry[1], fields.batch or '', fields.refill or '', records,
                                      fields.scans or '', fields.visits or '' }
        elseif #entries > 0 then
            break
        end
        bytes = bytes + computeEntrySize(fields)
        lastEntryId = entry[1]
    end
    return (#entries > 0 or #undeclaredNames == 0) and entries
end

-- Returns whether a kiosk has filled the partition, its row count, its key names, and its last
-- retired year.
function readers.index()
    return { redis.call('HEXISTS', metaKey, 'filled'), getRecordedSize('rows'),
             getRecordedKeyNames(redis.call('HGETALL', metaKey)), getRetiredYear() }
end

-- Runs one HSCAN step. Arguments: the hash name and the HSCAN cursor.
function readers.hash()
    if not isIntact(ARGV[6]) then
        return nil, ARGV[6]
    end
    return redis.call('HSCAN', getKey(ARGV[6]), ARGV[7], 'COUNT', 1000)
end

-- Returns the bitmaps whose key names are the arguments.
function readers.days()
    local bitmaps = {}
    for i = 6, #ARGV do
        if not isIntact(ARGV[i]) then
            return nil, ARGV[i]
        end
        bitmaps[#bitmaps + 1] = redis.call('GET', getKey(ARGV[i])) or ''
    end
    return bitmaps
end

-- Checks some keys, from HSCAN's cursor over meta. Returns the next cursor.
function readers.audit()
    local step = redis.call('HSCAN', metaKey, ARGV[6], 'COUNT', 400)
    local names = getRecordedKeyNames(step[2])
    if not requireDeclaredKeys(names) then
        return
    end
    for _, name in ipairs(names) do
        if not isIntact(name) then
            return nil, name
        end
    end
    return step[1]
end

local errorStatus = checkPartition()
if errorStatus then
    return { errorStatus }
end
if ARGV[5] ~= 'tip' and not isCursorValid() then
    return { 'broken' }
end
local result, damagedKey = readers[ARGV[5]]()
if result then
    return makeOkReply(result)
end
return damagedKey and { 'damaged', damagedKey } or { 'undeclared', undeclaredNames }
