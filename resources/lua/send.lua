-- Applies a batch and appends it to the feed.
-- ARGV: a cursor (for a spend; else empty), the batch, the feed's limit, the ids of the member who
-- spends, scans and visits as the feed has them, the same as each day's visitors, then each record's
-- field and stored value.

local batch, limit, spenderIds, scans, visits = ARGV[5], tonumber(ARGV[6]), ARGV[7], ARGV[8], ARGV[9]
local FIRST_RECORD = 11
local MAX_ENTRIES_BEHIND = 2000

local IDS_PER_CALL = 1900 -- BITFIELD takes four arguments for each, and unpack() gives 7,999.

-- Parses `text` into pages of visitors of one date, with the rows that are already assigned.
local function readVisitors(text)
    local pages, offset, sub = {}, 1, string.sub
    while offset <= #text do
        local date, remainingCount, first = string.match(text, '^(%S+) (%d+) ()', offset)
        remainingCount, offset = tonumber(remainingCount), first
        checkKey('day:' .. date)
        checkKey('corrections:' .. date)
        while remainingCount > 0 do
            local ids = {}
            for i = 1, math.min(remainingCount, IDS_PER_CALL) do
                ids[i] = sub(text, offset, offset + 15)
                offset = offset + 16
            end
            remainingCount = remainingCount - #ids
            local found = redis.call('HMGET', rows, unpack(ids))
            checkRows(found)
            pages[#pages + 1] = { date = date, ids = ids, rows = found }
        end
    end
    return pages
end

local function markVisitors(page)
    if isRetired(page.date) then
        return
    end
    local name, corrections = 'day:' .. page.date, getKey('corrections:' .. page.date)
    local hasCorrections = redis.call('EXISTS', corrections) == 1
    local operations, count = {}, 0
    for i, id in ipairs(page.ids) do
        if not (hasCorrections
                and isVoid(redis.call('HGET', corrections, id .. '/day/' .. page.date))) then
            operations[count + 1], operations[count + 2] = 'SET', 'u1'
            operations[count + 3], operations[count + 4] = page.rows[i] or getOrAssignRow(id), '1'
            count = count + 4
        end
    end
    if count > 0 then
        reserveBitmap(name, math.ceil(rowCount / 8))
        local added = 0
        for _, previousBit in ipairs(redis.call('BITFIELD', getKey(name), unpack(operations))) do
            added = added + 1 - previousBit
        end
        addSizeDelta(name, added)
    end
end

-- Returns whether an entry after the cursor affects `spenderIds`. Other members' changes and
-- further visits do not, so a high check-in rate cannot starve a spend.
local function hasConflictingEntry()
    local entries = redis.call('XRANGE', feed, '(' .. ARGV[1], '+', 'COUNT', MAX_ENTRIES_BEHIND)
    for _, entry in ipairs(entries) do
        local fields = parseEntryFields(entry)
        local records = fields.records or ''
        if fields.refill or string.find(records, '0000000000000000/site/', 1, true) then
            return true
        end
        for id in string.gmatch(spenderIds, '%x+') do
            if string.find(records, id, 1, true) then
                return true
            end
        end
    end
    return #entries == MAX_ENTRIES_BEHIND
end

local errorStatus = checkPartition()
if errorStatus then
    return { errorStatus }
end
if spenderIds ~= '' then
    if not isCursorValid() then
        return { 'broken' }
    elseif hasConflictingEntry() then
        return { 'retry' }
    end
end

for i = FIRST_RECORD, #ARGV, 2 do
    checkRecord(ARGV[i])
end
local visitors = readVisitors(ARGV[10])
if damagedKey then
    return { 'damaged', damagedKey }
end

for _, page in ipairs(visitors) do
    markVisitors(page)
end
local fields = {}
for i = FIRST_RECORD, #ARGV, 2 do
    putRecord(ARGV[i], ARGV[i + 1])
    fields[#fields + 1] = ARGV[i]
end
saveRecordedSizes()
appendFeedEntry({ batch = batch, records = table.concat(fields, '\n'),
                  scans = scans, visits = visits }, limit)
return makeOkReply()
