<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>daymark::AccentPicker</name>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>灰蓝色</translation>
    </message>
    <message>
        <source>Colour code</source>
        <translation>颜色代码</translation>
    </message>
    <message>
        <source>Or a code, such as #1d5fd1</source>
        <translation>或输入代码，如 #1d5fd1</translation>
    </message>
</context>
<context>
    <name>daymark::AccountPage</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>前台</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The desk looks after members, visits and rewards. An admin also changes rules, settings, staff and sharing, and can import and erase.</source>
        <translation>前台负责会员、签到和奖励。管理员还可以修改规则、设置、员工和共享，并可导入和彻底删除。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add staff</source>
        <translation>添加员工</translation>
    </message>
    <message>
        <source>Role and password</source>
        <translation>角色和密码</translation>
    </message>
    <message>
        <source>Their own account puts their name to their changes</source>
        <translation>使用各自的账号，每项更改都会记在本人名下</translation>
    </message>
    <message>
        <source>Leave it empty to keep the present one.</source>
        <translation>留空则不修改密码。</translation>
    </message>
    <message>
        <source>At least %1 characters.</source>
        <translation>至少 %1 个字符。</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>Saved the account of %1.</source>
        <translation>已保存 %1 的账号。</translation>
    </message>
</context>
<context>
    <name>daymark::AdminConsole</name>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>会员</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>员工</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>操作日志</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back to kiosk</source>
        <translation>返回签到(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Quit Daymark</source>
        <translation>退出 Daymark(&amp;Q)</translation>
    </message>
    <message>
        <source>Back to kiosk</source>
        <translation>返回签到</translation>
    </message>
    <message>
        <source>Quit Daymark</source>
        <translation>退出 Daymark</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
</context>
<context>
    <name>daymark::AlertsSection</name>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Disk and backups</source>
        <translation>磁盘和备份</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>While kiosks were out of touch</source>
        <translation>签到机离线期间</translation>
    </message>
    <message>
        <source>Unknown badges</source>
        <translation>未登记的卡</translation>
    </message>
    <message>
        <source>What waits for staff to settle it</source>
        <translation>等待员工处理的事项</translation>
    </message>
    <message>
        <source>The site cannot be read</source>
        <translation>无法读取场馆数据</translation>
    </message>
    <message>
        <source>Nothing needs attention</source>
        <translation>没有待处理事项</translation>
    </message>
    <message>
        <source>Unknown badges, wrong clocks, clashes and trouble with backups appear here.</source>
        <translation>未登记的卡、时钟异常、冲突和备份问题会显示在这里。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>时间无误</translation>
    </message>
    <message>
        <source>Confirmed the clock.</source>
        <translation>已确认时钟。</translation>
    </message>
    <message>
        <source>Visits without a day</source>
        <translation>缺少日期的签到</translation>
    </message>
    <message>
        <source>Visits in the future</source>
        <translation>日期在未来的签到</translation>
    </message>
    <message>
        <source>%1 Sign in again at this kiosk to choose one.</source>
        <translation>%1 请在本签到机重新登录以选择日期。</translation>
    </message>
    <message>
        <source>Spent twice</source>
        <translation>重复消费</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>More appear as these are settled.</source>
        <translation>处理完这些后会显示更多。</translation>
    </message>
    <message>
        <source>One code, several members</source>
        <translation>多名会员共用一个号码</translation>
    </message>
    <message>
        <source>Scanned %1</source>
        <translation>刷卡时间：%1</translation>
    </message>
    <message>
        <source>Scanned %1 times, last %2</source>
        <translation>刷卡 %1 次，最近一次：%2</translation>
    </message>
    <message>
        <source>%1 · now belongs to %2</source>
        <translation>%1 · 现属于 %2</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>计为签到</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Older ones appear as these are settled.</source>
        <translation>处理完这些后会显示更早的记录。</translation>
    </message>
    <message>
        <source>Assign a badge, and each scan counts on its own day.</source>
        <translation>分配给会员后，每次刷卡都会计为当天的签到。</translation>
    </message>
    <message>
        <source>Dismiss all</source>
        <translation>全部忽略</translation>
    </message>
    <message>
        <source>Dismiss “%1”?</source>
        <translation>忽略“%1”？</translation>
    </message>
    <message>
        <source>Dismiss the %1 unknown badges in this list?</source>
        <translation>要忽略此列表中的 %1 张未登记的卡吗？</translation>
    </message>
    <message>
        <source>The scans can then no longer be counted as anyone&apos;s visits.</source>
        <translation>之后这些刷卡记录将无法再计为任何人的签到。</translation>
    </message>
    <message>
        <source>Replaced card of %1 (number %2)</source>
        <translation>%1（会员号 %2）已挂失的卡</translation>
    </message>
</context>
<context>
    <name>daymark::AssignPage</name>
    <message>
        <source>Whose badge is it?</source>
        <translation>这是谁的卡？</translation>
    </message>
    <message>
        <source>Name or number</source>
        <translation>姓名或会员号</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Nobody matches. Add a new member under Members first.</source>
        <translation>没有匹配的会员。请先在“会员”中添加。</translation>
    </message>
    <message>
        <source>Assigned to %1. New visits: %2.</source>
        <translation>已分配给 %1。新增签到 %2 次。</translation>
    </message>
    <message>
        <source>Keep it as their badge (not for a borrowed card)</source>
        <translation>保存为该会员的卡号（借用的卡请勿勾选）</translation>
    </message>
</context>
<context>
    <name>daymark::AuditTrailPage</name>
    <message>
        <source>Audit trail</source>
        <translation>操作日志</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>会员</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>暂无更改</translation>
    </message>
    <message>
        <source>Every change by staff, newest first</source>
        <translation>员工所做的全部更改，最新的在前</translation>
    </message>
</context>
<context>
    <name>daymark::BackupsPage</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Go back to</source>
        <translation>可恢复到</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Made and verified a backup.</source>
        <translation>备份已完成并通过校验。</translation>
    </message>
    <message>
        <source>The newest is from %1</source>
        <translation>最新备份：%1</translation>
    </message>
    <message>
        <source>There is none yet</source>
        <translation>暂无备份</translation>
    </message>
    <message>
        <source>Reading everything…</source>
        <translation>正在读取全部数据…</translation>
    </message>
    <message>
        <source>The database and every backup are whole.</source>
        <translation>数据库和所有备份均完好。</translation>
    </message>
    <message>
        <source>In a second folder</source>
        <translation>备用文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>As a file</source>
        <translation>备份文件</translation>
    </message>
    <message>
        <source>The whole site, to take to another machine.</source>
        <translation>包含整个场馆，可带到另一台电脑。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>also in the second folder</source>
        <translation>备用文件夹中也有</translation>
    </message>
    <message>
        <source>only in the second folder</source>
        <translation>仅在备用文件夹中</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Copying the backups…</source>
        <translation>正在复制备份…</translation>
    </message>
    <message>
        <source>The backups that are in that folder stay there.</source>
        <translation>该文件夹中已有的备份会保留。</translation>
    </message>
    <message>
        <source>The backups are in the second folder too.</source>
        <translation>备份已复制到备用文件夹。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Replace the original</source>
        <translation>取代原件</translation>
    </message>
    <message>
        <source>Every day: kept for 7 days, then weekly for 4 weeks and monthly for 6 months. Before an import, a restore or an upgrade: kept for at least 30 days.</source>
        <translation>每日备份：保留 7 天，之后每周一份保留 4 周，每月一份保留 6 个月。导入、恢复或升级前的备份：至少保留 30 天。</translation>
    </message>
    <message>
        <source>This data folder is the original now.</source>
        <translation>此数据文件夹现已成为原件。</translation>
    </message>
    <message>
        <source>Does this copy replace the original?</source>
        <translation>要用此副本取代原件吗？</translation>
    </message>
    <message>
        <source>Every change that was made here, erasures too, then reaches the other kiosks, the second folder and the archive.</source>
        <translation>在此所做的全部更改（包括彻底删除）都将传到其他签到机、备用文件夹和归档库。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Comparing the backup with the site…</source>
        <translation>正在比较备份与场馆数据…</translation>
    </message>
    <message>
        <source>Choose an empty folder for the copy</source>
        <translation>为副本选择一个空文件夹</translation>
    </message>
</context>
<context>
    <name>daymark::BadgeReaderPage</name>
    <message>
        <source>Badge reader</source>
        <translation>读卡器</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>1. Take a member&apos;s card, and type its code</source>
        <translation>1. 取一张会员卡，输入其号码</translation>
    </message>
    <message>
        <source>Their badge or number, as the member list has it.</source>
        <translation>会员列表中登记的卡号或会员号。</translation>
    </message>
    <message>
        <source>2. Click here, and scan that card</source>
        <translation>2. 点击此处，然后刷这张卡</translation>
    </message>
    <message>
        <source>This scan checks nobody in.</source>
        <translation>这次刷卡不会签到。</translation>
    </message>
    <message>
        <source>For a reader that adds characters, types the wrong ones, or is slow</source>
        <translation>适用于会添加字符、输入错误字符或速度较慢的读卡器</translation>
    </message>
    <message>
        <source>The reader is reset</source>
        <translation>读卡器已重置</translation>
    </message>
    <message>
        <source>On this kiosk</source>
        <translation>本签到机</translation>
    </message>
    <message>
        <source>Type the code that the card should give.</source>
        <translation>请输入这张卡应当读出的号码。</translation>
    </message>
    <message>
        <source>The reader is set up</source>
        <translation>读卡器已设置好</translation>
    </message>
</context>
<context>
    <name>daymark::BalanceCard</name>
    <message>
        <source>%1 short</source>
        <translation>欠 %1</translation>
    </message>
    <message>
        <source>%1 available</source>
        <translation>可用 %1</translation>
    </message>
    <message>
        <source>no longer offered</source>
        <translation>已下架</translation>
    </message>
    <message>
        <source>Adjust…</source>
        <translation>调整…</translation>
    </message>
    <message>
        <source>Points to add</source>
        <translation>增减积分</translation>
    </message>
    <message>
        <source>Such as 10, or -10.</source>
        <translation>如 10 或 -10。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Adjust points</source>
        <translation>调整积分</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s) short</source>
        <translation>
            <numerusform>欠 %1 积分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 积分</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>发放</translation>
    </message>
    <message>
        <source>hand-over</source>
        <translation>发放</translation>
    </message>
    <message>
        <source>Handed “%1” to %2.</source>
        <translation>已向 %2 发放“%1”。</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>兑换</translation>
    </message>
    <message>
        <source>purchase</source>
        <translation>兑换</translation>
    </message>
    <message>
        <source>%2 bought “%1”.</source>
        <translation>%2 已兑换“%1”。</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>赠送</translation>
    </message>
    <message>
        <source>grant</source>
        <translation>赠送</translation>
    </message>
    <message>
        <source>Granted “%1” to %2.</source>
        <translation>已向 %2 赠送“%1”。</translation>
    </message>
    <message>
        <source>adjustment</source>
        <translation>调整积分</translation>
    </message>
    <message>
        <source>Adjusted the points of %1 by %2.</source>
        <translation>已将 %1 的积分调整 %2。</translation>
    </message>
    <message>
        <source>%1 (number %2)</source>
        <translation>%1（会员号 %2）</translation>
    </message>
</context>
<context>
    <name>daymark::BarChart</name>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1：目前 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>daymark::BitmapsPage</name>
    <message>
        <source>Check-ins in Redis</source>
        <translation>Redis 中的签到记录</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Preview import</source>
        <translation>预览导入</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The first day is bit 1, not bit 0</source>
        <translation>第一天是第 1 位，而不是第 0 位</translation>
    </message>
    <message>
        <source>Add people who are not members</source>
        <translation>将非会员添加为会员</translation>
    </message>
    <message>
        <source>Redis address</source>
        <translation>Redis 地址</translation>
    </message>
    <message>
        <source>Redis password</source>
        <translation>Redis 密码</translation>
    </message>
    <message>
        <source>A key for each member and month: sign:USER:yyyyMM</source>
        <translation>每名会员每月一个键：sign:USER:yyyyMM</translation>
    </message>
    <message>
        <source>A key for each member and year: sign:USER:yyyy</source>
        <translation>每名会员每年一个键：sign:USER:yyyy</translation>
    </message>
    <message>
        <source>A key for each day: sign:yyyyMMdd</source>
        <translation>每天一个键：sign:yyyyMMdd</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>键的布局</translation>
    </message>
    <message>
        <source>USER is the member&apos;s number.</source>
        <translation>USER 即会员号。</translation>
    </message>
    <message>
        <source>Every key starts with</source>
        <translation>键的前缀</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>There is nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>Nothing is saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Imported. The Import page can undo it.</source>
        <translation>已导入。可在“导入”页面撤销。</translation>
    </message>
    <message>
        <source>Write every visit to that server?</source>
        <translation>将全部签到记录写入该服务器？</translation>
    </message>
    <message>
        <source>Bits are set in keys that start with “%1”. Nothing there is cleared, and Daymark cannot take them back.</source>
        <translation>将在以“%1”开头的键中置位。原有内容不会被清除，写入后 Daymark 无法撤回。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Another program&apos;s sign-in bitmaps</source>
        <translation>其他程序的签到位图</translation>
    </message>
</context>
<context>
    <name>daymark::CalendarTab</name>
    <message numerus="yes">
        <source>Longest: %n day(s).</source>
        <translation>
            <numerusform>最长 %n 天。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::ClockScreen</name>
    <message>
        <source>Not now</source>
        <translation>暂不处理</translation>
    </message>
    <message>
        <source>A day earlier</source>
        <translation>前一天</translation>
    </message>
    <message>
        <source>A day later</source>
        <translation>后一天</translation>
    </message>
    <message numerus="yes">
        <source>Date %n saved visit(s)</source>
        <translation>
            <numerusform>为 %n 次已保存的签到补上日期</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock was wrong when they were saved, and the machine has been restarted since. On which day did these members come?</source>
        <translation>这些签到是在时钟有误期间保存的，之后电脑又重启过。这些会员是哪一天来的？</translation>
    </message>
    <message>
        <source>Use this day</source>
        <translation>就用这一天</translation>
    </message>
    <message>
        <source>If not, set the machine&apos;s clock: the visits saved meanwhile then get their true time.</source>
        <translation>如果不对，请校准本机时钟，期间保存的签到会自动更正为实际时间。</translation>
    </message>
    <message>
        <source>This kiosk last knew the date on %1. Confirm the time below if it is right.</source>
        <translation>本机上次确认的日期是 %1。如果下方时间无误，请确认。</translation>
    </message>
    <message>
        <source>Is this clock right?</source>
        <translation>这个时间对吗？</translation>
    </message>
    <message>
        <source>The clock is right</source>
        <translation>时间无误</translation>
    </message>
    <message>
        <source>A wrong clock dated them in the future, up to %1. On which day did the last of these members come?</source>
        <translation>因时钟错误，这些签到记在了未来，最晚为 %1。其中最后一位会员是哪天来的？</translation>
    </message>
    <message>
        <source>They were saved over %1 days while the clock was wrong. On which day did the last of these members come?</source>
        <translation>这些签到保存于时钟错误期间，前后共 %1 天。其中最后一位会员是哪天来的？</translation>
    </message>
    <message>
        <source>Visits from after the next restart follow.</source>
        <translation>之后重启以来的签到将在下一步处理。</translation>
    </message>
    <message>
        <source>The server&apos;s clock says %1. Confirm the time below if it is right.</source>
        <translation>服务器的时钟为 %1。如果下面的时间正确，请确认。</translation>
    </message>
</context>
<context>
    <name>daymark::ClosuresPage</name>
    <message>
        <source>Closures</source>
        <translation>闭馆日</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭馆日期</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Close the site from</source>
        <translation>闭馆日期</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Beforehand or afterwards. These days break nobody&apos;s streak.</source>
        <translation>可提前设置或事后补设。这些日子不会中断任何人的连续签到。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Holidays and other days off</source>
        <translation>节假日及其他休息日</translation>
    </message>
    <message>
        <source>The last day lies before the first.</source>
        <translation>结束日期早于开始日期。</translation>
    </message>
</context>
<context>
    <name>daymark::DashboardPage</name>
    <message>
        <source>Dashboard</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本周</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>待回访</translation>
    </message>
    <message>
        <source>Visitors a day</source>
        <translation>每日签到人数</translation>
    </message>
    <message>
        <source>No visits in the last four weeks</source>
        <translation>最近四周没有签到</translation>
    </message>
    <message>
        <source>Today by the hour</source>
        <translation>今日各时段</translation>
    </message>
    <message>
        <source>No scans yet today</source>
        <translation>今天还没有人刷卡</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到馆记录</translation>
    </message>
    <message>
        <source>People appear here as they check in</source>
        <translation>会员签到后会显示在这里</translation>
    </message>
    <message>
        <source>Day streaks</source>
        <translation>连续签到</translation>
    </message>
    <message>
        <source>Nobody is on a streak</source>
        <translation>暂无会员连续签到</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>The figures could not be read</source>
        <translation>无法读取统计数据</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>Once you have members, their arrivals appear here as they check in.</source>
        <translation>添加会员后，他们的签到会实时显示在这里。</translation>
    </message>
    <message>
        <source>Add members</source>
        <translation>添加会员</translation>
    </message>
    <message>
        <source>%L1 a week ago</source>
        <translation>上周同日 %L1</translation>
    </message>
    <message>
        <source>%L1 last week</source>
        <translation>上周 %L1</translation>
    </message>
    <message>
        <source>%L1 last month</source>
        <translation>上月 %L1</translation>
    </message>
    <message>
        <source>regulars who stopped</source>
        <translation>不再到馆的常客</translation>
    </message>
    <message>
        <source>Some of today&apos;s visits have no time on this kiosk</source>
        <translation>今天的部分签到在本签到机上没有时间</translation>
    </message>
</context>
<context>
    <name>daymark::DayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 visited</source>
        <translation>签到 %1 天</translation>
    </message>
    <message>
        <source>%1 made up</source>
        <translation>补签 %1 天</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>漏签 %1 天</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>闭馆 %1 天</translation>
    </message>
    <message>
        <source>%1 on hold</source>
        <translation>请假 %1 天</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>于 %1</translation>
    </message>
    <message>
        <source>Add visit</source>
        <translation>补录签到</translation>
    </message>
    <message>
        <source>add visits</source>
        <translation>补录签到</translation>
    </message>
    <message>
        <source>Marked as visited: %1.</source>
        <translation>已补录签到：%1。</translation>
    </message>
    <message>
        <source>Void visit</source>
        <translation>作废签到</translation>
    </message>
    <message>
        <source>void visits</source>
        <translation>作废签到</translation>
    </message>
    <message>
        <source>Voided: %1.</source>
        <translation>已作废：%1。</translation>
    </message>
    <message>
        <source>Make up</source>
        <translation>补签</translation>
    </message>
    <message>
        <source>Put on hold</source>
        <translation>请假</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>请假</translation>
    </message>
    <message>
        <source>On hold: %1.</source>
        <translation>已请假：%1。</translation>
    </message>
    <message>
        <source>Lift hold</source>
        <translation>取消请假</translation>
    </message>
    <message>
        <source>lift hold</source>
        <translation>取消请假</translation>
    </message>
    <message>
        <source>No longer on hold: %1.</source>
        <translation>已取消请假：%1。</translation>
    </message>
    <message>
        <source>make-up</source>
        <translation>补签</translation>
    </message>
    <message>
        <source>Made up: %1.</source>
        <translation>已补签：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Add %n visit(s)</source>
        <translation>
            <numerusform>补录 %n 次签到</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Void %n visit(s)</source>
        <translation>
            <numerusform>作废 %n 次签到</numerusform>
        </translation>
    </message>
    <message>
        <source>This day is too long ago to make up.</source>
        <translation>这一天已超过补签期限。</translation>
    </message>
    <message>
        <source>A make-up needs a card: buy or grant one under Rewards.</source>
        <translation>补签需要补签卡，请在“奖励”中兑换或赠送。</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln point(s)</source>
        <translation>
            <numerusform>+%Ln 积分</numerusform>
        </translation>
    </message>
    <message>
        <source>No time is known: it was imported, or came before this machine joined.</source>
        <translation>没有具体时间：该记录是导入的，或早于本机加入的时间。</translation>
    </message>
</context>
<context>
    <name>daymark::DayGrid</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>daymark::DayPicker</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::ExportPage</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>For spreadsheets</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>For print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Your data is yours to take</source>
        <translation>您的数据，随时可以带走</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>会员</translation>
    </message>
    <message>
        <source>Numbers, badges, contact details, groups and notes.</source>
        <translation>会员号、卡号、联系方式、分组和备注。</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>签到记录</translation>
    </message>
    <message>
        <source>A row for each day that someone came.</source>
        <translation>每人每个签到日一行。</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>台账</translation>
    </message>
    <message>
        <source>Purchases, hand-overs, grants and adjustments.</source>
        <translation>兑换、发放、赠送和调整记录。</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>月报</translation>
    </message>
    <message>
        <source>Visits, busy hours and the regulars, for the chosen month or this one.</source>
        <translation>所选月份或本月的签到情况、高峰时段和常客。</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Member cards</source>
        <translation>会员卡</translation>
    </message>
    <message>
        <source>Sheets to cut up, with a QR code and a barcode for the kiosk.</source>
        <translation>整页打印后裁开，带有可供签到机扫描的二维码和条形码。</translation>
    </message>
    <message>
        <source>One member&apos;s statement or card is under More on their page. Every report has an Export button.</source>
        <translation>单个会员的对账单或会员卡，在其页面的“更多”中。每张报表都有“导出”按钮。</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Replacement cards</source>
        <translation>补发会员卡</translation>
    </message>
    <message>
        <source>The same with new codes. The earlier cards stop working.</source>
        <translation>同上，但使用新卡号。旧卡将失效。</translation>
    </message>
    <message>
        <source>Replace every member&apos;s card?</source>
        <translation>要为所有会员补卡吗？</translation>
    </message>
    <message>
        <source>Replace the cards of everyone in “%1”?</source>
        <translation>要为“%1”中的所有会员补卡吗？</translation>
    </message>
    <message>
        <source>Once the file is saved, every card that was printed for them before stops working.</source>
        <translation>文件保存后，此前为他们打印的所有卡都将失效。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>补卡</translation>
    </message>
</context>
<context>
    <name>daymark::GreetingScreen</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Make up a missed day</source>
        <translation>我要补签</translation>
    </message>
    <message>
        <source>Buy a make-up card</source>
        <translation>兑换补签卡</translation>
    </message>
</context>
<context>
    <name>daymark::GroupFilter</name>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全部会员</translation>
    </message>
</context>
<context>
    <name>daymark::IdleScreen</name>
    <message>
        <source>Check-ins cannot be saved</source>
        <translation>无法保存签到</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>This kiosk&apos;s clock looks wrong</source>
        <translation>本机时钟似乎有误</translation>
    </message>
    <message>
        <source>Check in as usual: your visit is saved. Staff, please set the clock, or sign in to confirm it.</source>
        <translation>请照常签到，记录会被保存。请员工校准时钟，或登录后确认时间。</translation>
    </message>
    <message>
        <source>Scan your badge to check in</source>
        <translation>请刷卡签到</translation>
    </message>
    <message>
        <source>Staff, please sign in to date the visits that were saved while the clock was wrong.</source>
        <translation>请员工登录，为时钟异常期间保存的签到补上日期。</translation>
    </message>
    <message>
        <source>No badge? Use your number or name.</source>
        <translation>没带卡？可用会员号或姓名签到。</translation>
    </message>
    <message>
        <source>No badge? Enter your number.</source>
        <translation>没带卡？请输入会员号。</translation>
    </message>
    <message>
        <source>Find my name</source>
        <translation>按姓名查找</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>员工</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check-in(s) today</source>
        <translation>
            <numerusform>今日已有 %Ln 人签到</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline · check-ins are saved</source>
        <translation>离线 · 签到照常保存</translation>
    </message>
    <message>
        <source>Your number</source>
        <translation>会员号</translation>
    </message>
    <message>
        <source>No badge? Find your name.</source>
        <translation>没带卡？请查找您的姓名。</translation>
    </message>
    <message>
        <source>No badge? Please see the desk.</source>
        <translation>没带卡？请到前台办理。</translation>
    </message>
</context>
<context>
    <name>daymark::ImportOptionsForm</name>
    <message>
        <source>Add people who are not members</source>
        <translation>将非会员添加为会员</translation>
    </message>
    <message>
        <source>What do these marks mean?</source>
        <translation>这些标记是什么意思？</translation>
    </message>
    <message>
        <source>What the file holds</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>A roster of members</source>
        <translation>会员名册</translation>
    </message>
    <message>
        <source>A record of visits</source>
        <translation>签到记录</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Choose the language of the computer that saved it</source>
        <translation>请选择保存该文件的电脑所用的语言</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来语</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海语言</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰语</translation>
    </message>
    <message>
        <source>Older Mac</source>
        <translation>旧版 Mac</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Check that the names below look right.</source>
        <translation>请核对下方的姓名是否显示正常。</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Use this month</source>
        <translation>使用该月份</translation>
    </message>
    <message>
        <source>The month of the first column</source>
        <translation>第一列所在的月份</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>请选择顺序</translation>
    </message>
    <message>
        <source>Day first: 31/12/2026</source>
        <translation>日在前：31/12/2026</translation>
    </message>
    <message>
        <source>Month first: 12/31/2026</source>
        <translation>月在前：12/31/2026</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Which column holds what?</source>
        <translation>各列分别是什么？</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>A visit</source>
        <translation>已签到</translation>
    </message>
    <message>
        <source>No visit</source>
        <translation>未签到</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>工作表：%1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>daymark::ImportPage</name>
    <message>
        <source>Skip for now</source>
        <translation>暂时跳过</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>另选文件…</translation>
    </message>
    <message>
        <source>Change columns</source>
        <translation>调整列</translation>
    </message>
    <message>
        <source>Bring your members and their history</source>
        <translation>导入会员及其历史记录</translation>
    </message>
    <message>
        <source>Choose a roster, a log of visits or an attendance sheet, as an Excel or CSV file. You will see what would change before anything does.</source>
        <translation>请选择 Excel 或 CSV 格式的名册、签到日志或考勤表。导入前可以先预览变化。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Members first, then their visits</source>
        <translation>先导入会员，再导入签到记录</translation>
    </message>
    <message>
        <source>Check-ins kept in Redis…</source>
        <translation>Redis 中的签到记录…</translation>
    </message>
    <message>
        <source>Choose a file to import</source>
        <translation>选择要导入的文件</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt *.dat)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt *.dat)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>未导入任何内容</translation>
    </message>
    <message>
        <source>Nothing is saved yet · %1</source>
        <translation>尚未保存 · %1</translation>
    </message>
    <message>
        <source>There is nothing new in %1</source>
        <translation>%1 中没有新内容</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>正在撤销…</translation>
    </message>
    <message>
        <source>The import was undone</source>
        <translation>导入已撤销</translation>
    </message>
    <message>
        <source>Nothing was undone</source>
        <translation>未撤销任何内容</translation>
    </message>
    <message>
        <source>Roster imported</source>
        <translation>名册已导入</translation>
    </message>
    <message>
        <source>Visits imported</source>
        <translation>签到记录已导入</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>导入名册</translation>
    </message>
    <message>
        <source>Import visits</source>
        <translation>导入签到记录</translation>
    </message>
</context>
<context>
    <name>daymark::ImportPreview</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2 · %Ln member(s)</source>
        <translation>
            <numerusform>%1 至 %2 · %Ln 名会员</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new member(s) among them</source>
        <translation>
            <numerusform>其中新会员 %Ln 名</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln absence(s) or check-out(s) left out</source>
        <translation>
            <numerusform>已略去 %Ln 条缺勤或签退记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Why it is skipped</source>
        <translation>跳过原因</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>New visits</source>
        <translation>新增签到</translation>
    </message>
    <message>
        <source>Known or repeated</source>
        <translation>已有或重复</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>会员号</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>签到次数</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>邮箱</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近一次</translation>
    </message>
</context>
<context>
    <name>daymark::ImportsList</name>
    <message>
        <source>Recent imports</source>
        <translation>最近的导入</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation>撤销“%1”？</translation>
    </message>
    <message>
        <source>The members, details and visits that it brought are taken back. Check-ins and edits stay, and so does a new member who has had any.</source>
        <translation>该次导入的会员、资料和签到记录将被撤回。此后的签到和修改会保留，有过签到或修改的新会员也会保留。</translation>
    </message>
    <message>
        <source>Undo the import</source>
        <translation>撤销导入</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) removed by an undo</source>
        <translation>
            <numerusform>%Ln 位会员因撤销而移除</numerusform>
        </translation>
    </message>
    <message>
        <source>Their details stay stored, so that a check-in can bring them back.</source>
        <translation>他们的资料仍会保留，签到后即可恢复。</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>彻底删除…</translation>
    </message>
    <message>
        <source>Nothing was erased</source>
        <translation>未彻底删除任何内容</translation>
    </message>
    <message>
        <source>Erase the removed members for good?</source>
        <translation>彻底删除已移除的会员？</translation>
    </message>
    <message>
        <source>Their details are erased from every kiosk and automatic backup, together with any member whom an offline kiosk has merged with one of them. This cannot be undone.</source>
        <translation>他们的资料将从每台签到机和每份自动备份中彻底删除，离线签到机上已与他们合并的会员也会一并彻底删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>daymark::JoinPage</name>
    <message>
        <source>Join a shared site</source>
        <translation>加入共享场馆</translation>
    </message>
    <message>
        <source>This server has several sites</source>
        <translation>此服务器上有多个场馆</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Copying the site to this machine…</source>
        <translation>正在将场馆数据复制到本机…</translation>
    </message>
    <message>
        <source>Its members, rules and staff come with it</source>
        <translation>会员、规则和员工将一并同步</translation>
    </message>
    <message>
        <source>Join this one</source>
        <translation>加入此场馆</translation>
    </message>
</context>
<context>
    <name>daymark::KeyGrid</name>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>daymark::Keyboard</name>
    <message>
        <source>Shift</source>
        <translation>上档</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Hide the keyboard</source>
        <translation>收起键盘</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>下一项</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>daymark::Keypad</name>
    <message>
        <source>Enter</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>daymark::Kiosk</name>
    <message>
        <source>Staff sign-in</source>
        <translation>员工登录</translation>
    </message>
    <message>
        <source>Sign in to leave the kiosk</source>
        <translation>登录以退出签到界面</translation>
    </message>
    <message>
        <source>Sign in to let this member in</source>
        <translation>登录后为该会员放行</translation>
    </message>
    <message>
        <source>Staff: let in</source>
        <translation>员工放行</translation>
    </message>
    <message>
        <source>Enter my PIN</source>
        <translation>输入 PIN 码</translation>
    </message>
    <message>
        <source>Previous scan: %1</source>
        <translation>上一次刷卡：%1</translation>
    </message>
    <message>
        <source>To see your calendar and rewards</source>
        <translation>用于查看您的日历和奖励</translation>
    </message>
</context>
<context>
    <name>daymark::KioskMessage</name>
    <message>
        <source>You are already checked in today</source>
        <translation>您今天已经签到过了</translation>
    </message>
    <message>
        <source>You already checked in at %1</source>
        <translation>您已于 %1 签到</translation>
    </message>
    <message>
        <source>Checked in at %1</source>
        <translation>%1 签到成功</translation>
    </message>
    <message numerus="yes">
        <source>+%n point(s)</source>
        <translation>
            <numerusform>+%n 积分</numerusform>
        </translation>
    </message>
    <message>
        <source>Which of these is you?</source>
        <translation>请问您是哪一位？</translation>
    </message>
    <message>
        <source>More than one member has that code.</source>
        <translation>多名会员使用这个号码。</translation>
    </message>
    <message>
        <source>Not checked in: members share that code. Please see the desk.</source>
        <translation>未能签到：多名会员使用这个号码。请联系前台。</translation>
    </message>
    <message>
        <source>Please see the desk</source>
        <translation>请联系前台</translation>
    </message>
    <message>
        <source>Hello %1. Our staff will help you.</source>
        <translation>%1，您好。工作人员会为您处理。</translation>
    </message>
    <message>
        <source>%1 is not checked in. Please see the desk.</source>
        <translation>%1 未能签到，请联系前台。</translation>
    </message>
    <message>
        <source>Welcome, %1</source>
        <translation>欢迎您，%1</translation>
    </message>
    <message>
        <source>%1 is checked in</source>
        <translation>%1 已签到</translation>
    </message>
    <message>
        <source>Your visit is saved. It will show once this kiosk&apos;s clock is right.</source>
        <translation>您的签到已保存，本机时钟校准后即可显示。</translation>
    </message>
    <message>
        <source>%1&apos;s visit is saved</source>
        <translation>%1 的签到已保存</translation>
    </message>
    <message>
        <source>You are checked in. This kiosk cannot show your streak just now.</source>
        <translation>签到成功。本机暂时无法显示您的连续签到。</translation>
    </message>
    <message>
        <source>Hello again, %1</source>
        <translation>又见面了，%1</translation>
    </message>
    <message>
        <source>Welcome back, %1</source>
        <translation>欢迎回来，%1</translation>
    </message>
    <message>
        <source>We don&apos;t know that badge or number</source>
        <translation>未找到这个卡号或会员号</translation>
    </message>
    <message>
        <source>Try again, or ask at the desk.</source>
        <translation>请重试，或咨询前台。</translation>
    </message>
    <message>
        <source>Unknown badge or number</source>
        <translation>卡号或会员号未登记</translation>
    </message>
    <message>
        <source>Not checked in. Please see the desk.</source>
        <translation>未能签到，请联系前台。</translation>
    </message>
    <message>
        <source>A check-in was not saved. Please see the desk.</source>
        <translation>有一次签到未能保存，请联系前台。</translation>
    </message>
    <message>
        <source>Saving, one moment…</source>
        <translation>正在保存，请稍候…</translation>
    </message>
    <message>
        <source>Your PIN opens your calendar and rewards.</source>
        <translation>输入 PIN 码即可查看您的日历和奖励。</translation>
    </message>
    <message>
        <source>For your calendar and rewards, ask at the desk for a card or a PIN.</source>
        <translation>如需查看日历和奖励，请到前台领卡或设置 PIN 码。</translation>
    </message>
    <message>
        <source>To see your calendar and rewards, scan your badge.</source>
        <translation>刷卡即可查看您的日历和奖励。</translation>
    </message>
    <message>
        <source>Our staff will help you.</source>
        <translation>工作人员会为您提供帮助。</translation>
    </message>
    <message>
        <source>Your visit is saved</source>
        <translation>您的签到已保存</translation>
    </message>
    <message>
        <source>You are checked in</source>
        <translation>您已签到</translation>
    </message>
    <message>
        <source>Visit saved</source>
        <translation>签到已保存</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>已签到</translation>
    </message>
    <message>
        <source>Is this you?</source>
        <translation>这是您吗？</translation>
    </message>
    <message>
        <source>Tap your name to check in. Staff: set up the badge reader to skip this step.</source>
        <translation>请点击您的姓名签到。工作人员：设置读卡器后可跳过此步骤。</translation>
    </message>
    <message>
        <source>Not checked in: the badge reader needs set-up. Please see the desk.</source>
        <translation>未签到：读卡器需要设置。请联系前台。</translation>
    </message>
    <message>
        <source>Please scan your badge</source>
        <translation>请刷卡</translation>
    </message>
    <message>
        <source>This kiosk does not accept typed numbers.</source>
        <translation>本签到机不接受手动输入的会员号。</translation>
    </message>
    <message>
        <source>Not checked in. Please scan your badge.</source>
        <translation>未签到。请刷卡。</translation>
    </message>
    <message>
        <source>This card was replaced</source>
        <translation>此卡已被新卡替换</translation>
    </message>
    <message>
        <source>Scan your new card, or ask at the desk.</source>
        <translation>请使用新卡，或咨询前台。</translation>
    </message>
    <message>
        <source>Not checked in: that card was replaced.</source>
        <translation>未签到：该卡已被新卡替换。</translation>
    </message>
    <message>
        <source>You are checked in. %1</source>
        <translation>您已签到。%1</translation>
    </message>
    <message>
        <source>For privacy, typed numbers show less for a few minutes. %1</source>
        <translation>为保护隐私，几分钟内输入会员号只显示签到结果。%1</translation>
    </message>
</context>
<context>
    <name>daymark::LogoPicker</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择标志</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>change of logo</source>
        <translation>更换标志</translation>
    </message>
    <message>
        <source>Removed the logo.</source>
        <translation>已移除标志。</translation>
    </message>
    <message>
        <source>Saved the logo.</source>
        <translation>已保存标志。</translation>
    </message>
</context>
<context>
    <name>daymark::LogoView</name>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
</context>
<context>
    <name>daymark::MainWindow</name>
    <message>
        <source>Quit Daymark?</source>
        <translation>退出 Daymark？</translation>
    </message>
    <message>
        <source>Nobody can check in here until it is started again.</source>
        <translation>重新启动之前，任何人都无法在这里签到。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>daymark::MakeUpScreen</name>
    <message>
        <source>Forgot my PIN: ask staff</source>
        <translation>忘记 PIN 码，找员工协助</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Make up a missed day</source>
        <translation>我要补签</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张补签卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 积分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy a card for %Ln point(s)</source>
        <translation>
            <numerusform>用 %Ln 积分兑换补签卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Make up %1</source>
        <translation>补签 %1</translation>
    </message>
    <message>
        <source>Make up a day</source>
        <translation>补签</translation>
    </message>
    <message>
        <source>You have no missed day to make up. A card keeps until you need it.</source>
        <translation>您没有需要补签的日子。补签卡可留待以后使用。</translation>
    </message>
    <message>
        <source>Making up a day takes a card.</source>
        <translation>补签一天需要一张补签卡。</translation>
    </message>
    <message>
        <source>Tap a day that you missed lately.</source>
        <translation>请点选最近漏签的一天。</translation>
    </message>
    <message>
        <source>This uses one card, and the day counts for your streak.</source>
        <translation>将使用一张补签卡，这一天会计入连续签到。</translation>
    </message>
    <message numerus="yes">
        <source>This buys a card for %Ln point(s) and uses it.</source>
        <translation>
            <numerusform>将用 %Ln 积分兑换一张补签卡并立即使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>You will need your PIN.</source>
        <translation>需要输入您的 PIN 码。</translation>
    </message>
    <message>
        <source>You have no PIN, so staff must approve.</source>
        <translation>您未设置 PIN 码，需由员工确认。</translation>
    </message>
    <message>
        <source>To make up %1</source>
        <translation>用于补签 %1</translation>
    </message>
    <message>
        <source>To buy a make-up card</source>
        <translation>用于兑换补签卡</translation>
    </message>
    <message>
        <source>Staff: approve a make-up</source>
        <translation>员工确认补签</translation>
    </message>
    <message>
        <source>Staff: approve a purchase</source>
        <translation>员工确认兑换</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message numerus="yes">
        <source>%1 is made up. Your streak is %n day(s).</source>
        <translation>
            <numerusform>%1 补签成功，您已连续签到 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>The card is yours.</source>
        <translation>补签卡兑换成功。</translation>
    </message>
    <message>
        <source>This kiosk is offline. Please try again later, or ask at the desk.</source>
        <translation>本机处于离线状态。请稍后再试，或咨询前台。</translation>
    </message>
    <message>
        <source>That did not work. Please ask at the desk.</source>
        <translation>操作未成功，请咨询前台。</translation>
    </message>
</context>
<context>
    <name>daymark::ManualBrowser</name>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Links outside the manual are not opened: %1</source>
        <translation>不会打开使用手册以外的链接：%1</translation>
    </message>
    <message>
        <source>The manual page %1 cannot be read: %2</source>
        <translation>无法读取手册页面 %1：%2</translation>
    </message>
</context>
<context>
    <name>daymark::ManualPage</name>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>daymark::MemberActions</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Check in now</source>
        <translation>立即签到</translation>
    </message>
    <message>
        <source>Let in this once</source>
        <translation>本次放行</translation>
    </message>
    <message>
        <source>Make active again</source>
        <translation>恢复正常</translation>
    </message>
    <message>
        <source>reinstate member</source>
        <translation>恢复会员</translation>
    </message>
    <message>
        <source>Reinstated %1.</source>
        <translation>已恢复 %1。</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>suspend member</source>
        <translation>停用会员</translation>
    </message>
    <message>
        <source>Suspended %1.</source>
        <translation>已停用 %1。</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>archive member</source>
        <translation>归档会员</translation>
    </message>
    <message>
        <source>Archived %1.</source>
        <translation>已归档 %1。</translation>
    </message>
    <message>
        <source>Save a statement…</source>
        <translation>保存对账单…</translation>
    </message>
    <message>
        <source>Statement %1</source>
        <translation>对账单 %1</translation>
    </message>
    <message>
        <source>Save a card…</source>
        <translation>保存会员卡…</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>会员卡 %1</translation>
    </message>
    <message>
        <source>Merge with a duplicate…</source>
        <translation>合并重复会员…</translation>
    </message>
    <message>
        <source>Separate number %1 again</source>
        <translation>重新拆分出会员号 %1</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>彻底删除…</translation>
    </message>
    <message>
        <source>That member no longer exists.</source>
        <translation>该会员已不存在。</translation>
    </message>
    <message>
        <source>%1 was already checked in today.</source>
        <translation>%1 今天已签到过。</translation>
    </message>
    <message>
        <source>%1 is checked in.</source>
        <translation>%1 已签到。</translation>
    </message>
    <message>
        <source>separate members</source>
        <translation>拆分会员</translation>
    </message>
    <message>
        <source>Number %1 is a separate member again.</source>
        <translation>会员号 %1 已恢复为独立会员。</translation>
    </message>
    <message>
        <source>Erase %1 for good?</source>
        <translation>彻底删除 %1？</translation>
    </message>
    <message>
        <source>Their name, details, badges, points and rewards are removed from every kiosk. Their visits stay in the daily totals, without a name. This cannot be undone; to keep their history, archive them instead.</source>
        <translation>其姓名、资料、卡号、积分和奖励将从所有签到机上删除，其签到仍匿名计入每日总数。此操作无法撤销；如需保留历史记录，请改用归档。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>The member is erased.</source>
        <translation>该会员已彻底删除。</translation>
    </message>
    <message>
        <source>%1 is still expired. Change the expiry date to let them check in.</source>
        <translation>%1 仍处于过期状态。请修改到期日，才能签到。</translation>
    </message>
    <message>
        <source>Replace a lost card…</source>
        <translation>挂失并补卡…</translation>
    </message>
    <message>
        <source>Replace the card of %1?</source>
        <translation>要为 %1 补卡吗？</translation>
    </message>
    <message>
        <source>Once the new card is saved, every card that was printed for them before stops working. Their other badges are kept: remove a lost one under Edit.</source>
        <translation>新卡保存后，此前为该会员打印的所有卡都将失效。其他卡号保持不变；如有遗失，请在“编辑”中移除。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>补卡</translation>
    </message>
</context>
<context>
    <name>daymark::MemberEditor</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Your unsaved changes are back.</source>
        <translation>已找回未保存的更改。</translation>
    </message>
    <message>
        <source>New member</source>
        <translation>新会员</translation>
    </message>
    <message>
        <source>Edit member</source>
        <translation>编辑会员</translation>
    </message>
    <message>
        <source>Only the name is needed</source>
        <translation>只有姓名是必填项</translation>
    </message>
    <message>
        <source>Your changes to number %1 are not saved. Edit the member to go on.</source>
        <translation>对会员号 %1 的更改尚未保存。编辑该会员即可继续。</translation>
    </message>
    <message>
        <source>The new member is not saved. Choose Add member to go on.</source>
        <translation>新会员尚未保存。选择“添加会员”即可继续。</translation>
    </message>
    <message>
        <source>Save the new member?</source>
        <translation>保存新会员？</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>保存更改？</translation>
    </message>
    <message>
        <source>Otherwise what you typed is lost.</source>
        <translation>否则已输入的内容将会丢失。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>edit member</source>
        <translation>编辑会员</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
</context>
<context>
    <name>daymark::MemberListModel</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>会员号</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期日</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>邮箱</translation>
    </message>
</context>
<context>
    <name>daymark::MemberListPage</name>
    <message>
        <source>Members</source>
        <translation>会员</translation>
    </message>
    <message>
        <source>Search by name, number or badge</source>
        <translation>搜索姓名、会员号或卡号</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>读卡器</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Add member</source>
        <translation>添加会员</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Not archived</source>
        <translation>未归档</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>全部状态</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 个结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 名会员</numerusform>
        </translation>
    </message>
    <message>
        <source>The members could not be read</source>
        <translation>无法读取会员</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Nobody matches</source>
        <translation>没有匹配的会员</translation>
    </message>
    <message>
        <source>Try the beginning of a name, a number or a badge. Archived members are listed only when you ask for them.</source>
        <translation>请试试输入姓名、会员号或卡号的开头。已归档的会员需选择相应状态才会列出。</translation>
    </message>
    <message>
        <source>Show everyone</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>No members yet</source>
        <translation>还没有会员</translation>
    </message>
    <message>
        <source>Bring in the list that you have, or add people one by one.</source>
        <translation>导入现有的名册，或逐个添加。</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>导入名册</translation>
    </message>
</context>
<context>
    <name>daymark::MemberPage</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>会员</translation>
    </message>
    <message>
        <source>This member cannot be shown</source>
        <translation>无法显示该会员</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>会员号 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln visit(s) in all</source>
        <translation>
            <numerusform>累计签到 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Valid until %1</source>
        <translation>有效期至 %1</translation>
    </message>
    <message>
        <source>This machine&apos;s clock looks wrong, so this is as of %1. Visits and rewards can be changed once the clock is set or confirmed.</source>
        <translation>本机时钟似乎有误，以下数据截至 %1。校准或确认时钟后，才能修改签到和奖励。</translation>
    </message>
</context>
<context>
    <name>daymark::MergeDialog</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>会员号</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>签到次数</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续签到</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期日</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Search by name, number or badge</source>
        <translation>搜索姓名、会员号或卡号</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>重新选择</translation>
    </message>
    <message>
        <source>Keep the other</source>
        <translation>改为保留另一个</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge with a duplicate</source>
        <translation>合并重复会员</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merged the two members.</source>
        <translation>已合并两名会员。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose the other entry for this person. You will see the result first.</source>
        <translation>请选择此人的另一条会员记录。合并前可以先预览结果。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合并后</translation>
    </message>
    <message>
        <source>Both numbers and all badges go on working, and no day counts twice. The later expiry and the stricter status apply, and a second phone or e-mail address goes into the notes. You can separate the two again.</source>
        <translation>两个会员号和所有卡号均可继续使用，同一天不会重复计算。以较晚的到期日和较严格的状态为准，第二个电话或邮箱会写入备注。合并后仍可拆分。</translation>
    </message>
</context>
<context>
    <name>daymark::MirrorDirectoryPage</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Keep a copy off this machine</source>
        <translation>在本机之外保留一份备份</translation>
    </message>
    <message>
        <source>Daymark backs itself up every day. Choose a folder on a USB stick or a network drive, so that a dead PC does not take the backups with it.</source>
        <translation>Daymark 每天自动备份。请选择 U 盘或网络驱动器上的文件夹，以免电脑损坏时丢失备份。</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Making the first backup…</source>
        <translation>正在进行首次备份…</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>仍用此文件夹</translation>
    </message>
    <message>
        <source>That is the same disk</source>
        <translation>这是同一块磁盘</translation>
    </message>
    <message>
        <source>That folder will not do</source>
        <translation>无法使用该文件夹</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>重新选择</translation>
    </message>
</context>
<context>
    <name>daymark::MonthHeatmap</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message numerus="yes">
        <source>%n visit(s)</source>
        <translation>
            <numerusform>签到 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, earned a reward</source>
        <translation>%1，获得奖励</translation>
    </message>
    <message>
        <source>Longer streak</source>
        <translation>连续更久</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Made up</source>
        <translation>已补签</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭馆</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>请假</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏签</translation>
    </message>
</context>
<context>
    <name>daymark::NoticeBar</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>daymark::Page</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>daymark::PinScreen</name>
    <message>
        <source>Enter your PIN</source>
        <translation>请输入 PIN 码</translation>
    </message>
</context>
<context>
    <name>daymark::Placeholder</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>daymark::PreferencesPage</name>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Play a sound for each check-in</source>
        <translation>签到时播放提示音</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Treat the mouse as a finger</source>
        <translation>将鼠标操作视为触摸</translation>
    </message>
    <message>
        <source>Changes take effect at once, here only</source>
        <translation>更改立即生效，仅限本机</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Dates and numbers follow it. Save any other work before you change it.</source>
        <translation>日期和数字的格式随之改变。切换前请先保存其他工作。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>No flying stars, blinking cursor or gliding lists.</source>
        <translation>关闭飞星、光标闪烁和列表惯性滑动。</translation>
    </message>
    <message>
        <source>For a touch screen on which a tap in a field brings up no keyboard.</source>
        <translation>适用于点按输入框后不弹出键盘的触摸屏。</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>已签到</translation>
    </message>
    <message>
        <source>Already in</source>
        <translation>重复签到</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>出现问题</translation>
    </message>
</context>
<context>
    <name>daymark::PresetChooser</name>
    <message>
        <source>Daily habit</source>
        <translation>每日打卡</translation>
    </message>
    <message>
        <source>For study rooms and schools. Points grow with each day in a row, and every seventh earns a coupon.</source>
        <translation>适合自习室和学校。连续签到越久，积分越多，每满七天得一张优惠券。</translation>
    </message>
    <message>
        <source>Gym</source>
        <translation>健身房</translation>
    </message>
    <message>
        <source>Three visits make a week. Rewards come for four weeks in a row, for twelve visits in a month, and for the hundredth visit.</source>
        <translation>每周签到三次即达标。连续达标四周、单月签到十二次、累计签到一百次均有奖励。</translation>
    </message>
    <message>
        <source>Weekly club</source>
        <translation>每周活动</translation>
    </message>
    <message>
        <source>For classes and teams that meet once a week. Ten weeks in a row earn a prize.</source>
        <translation>适合每周一次的课程和社团。连续十周可得奖品。</translation>
    </message>
</context>
<context>
    <name>daymark::ProfileForm</name>
    <message>
        <source>Remove their PIN</source>
        <translation>清除 PIN 码</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>%1 to %2 digits, for spending at the kiosk.</source>
        <translation>%1 至 %2 位数字，在签到机上消费时使用。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>With commas between them.</source>
        <translation>以逗号分隔。</translation>
    </message>
    <message>
        <source>Never, or YYYY-MM-DD</source>
        <translation>永不过期，或 YYYY-MM-DD</translation>
    </message>
    <message>
        <source>Renew</source>
        <translation>续期</translation>
    </message>
    <message>
        <source>Choose groups</source>
        <translation>选择分组</translation>
    </message>
    <message>
        <source>Leave empty to be given one</source>
        <translation>留空则自动分配</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>At their first visit</source>
        <translation>首次签到当天</translation>
    </message>
    <message>
        <source>Set; type to change it</source>
        <translation>已设置；输入即可修改</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Scan a new card at any time, or type its code.</source>
        <translation>随时可以刷卡添加，也可输入卡号。</translation>
    </message>
    <message>
        <source>One on each line. Click here to scan a new card.</source>
        <translation>每行一个。点击此处后可刷卡添加。</translation>
    </message>
    <message>
        <source>Card %1 is added. Save to keep it.</source>
        <translation>已添加卡 %1，保存后生效。</translation>
    </message>
    <message>
        <source>Type a name to start a group</source>
        <translation>输入名称即可新建分组</translation>
    </message>
    <message>
        <source>Add a month</source>
        <translation>续一个月</translation>
    </message>
    <message>
        <source>Add three months</source>
        <translation>续三个月</translation>
    </message>
    <message>
        <source>Add six months</source>
        <translation>续半年</translation>
    </message>
    <message>
        <source>Add a year</source>
        <translation>续一年</translation>
    </message>
    <message>
        <source>Never expires</source>
        <translation>永不过期</translation>
    </message>
</context>
<context>
    <name>daymark::ProgressBox</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Members can check in meanwhile.</source>
        <translation>在此期间会员仍可签到。</translation>
    </message>
</context>
<context>
    <name>daymark::RecoveryPage</name>
    <message>
        <source>Please see the desk</source>
        <translation>请联系前台</translation>
    </message>
    <message>
        <source>Check-ins cannot be saved: the database is damaged</source>
        <translation>无法保存签到：数据库已损坏</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>For staff</source>
        <translation>员工操作</translation>
    </message>
    <message>
        <source>An admin&apos;s password</source>
        <translation>管理员密码</translation>
    </message>
    <message>
        <source>The newest good backup is from %1. Restoring it gets the kiosk going again. The damaged database is set aside, and is deleted when a member is next erased.</source>
        <translation>最新的完好备份制作于 %1，恢复后签到机即可继续使用。损坏的数据库会另行保存，并在下次彻底删除会员时删除。</translation>
    </message>
</context>
<context>
    <name>daymark::ReportControls</name>
    <message>
        <source>Report</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期范围</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>最近 90 天</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上月</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>最近 12 个月</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>From and to…</source>
        <translation>自定义范围…</translation>
    </message>
    <message>
        <source>Chosen days…</source>
        <translation>指定日期…</translation>
    </message>
</context>
<context>
    <name>daymark::ReportDisplay</name>
    <message>
        <source>An average %1</source>
        <translation>%1平均</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>An average week</source>
        <translation>一周各天平均</translation>
    </message>
    <message numerus="yes">
        <source>%Ln visitor(s)</source>
        <translation>
            <numerusform>%Ln 人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::ReportsPage</name>
    <message>
        <source>Up to %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Choose some days</source>
        <translation>请选择日期</translation>
    </message>
    <message>
        <source>The report could not be made</source>
        <translation>无法生成报表</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try other days, or leave this open: it fills by itself.</source>
        <translation>请换个日期，或留在此页，有数据时会自动显示。</translation>
    </message>
    <message>
        <source>the first %L1 of %L2</source>
        <translation>共 %L2 条，显示前 %L1 条</translation>
    </message>
    <message>
        <source>%L1 listed</source>
        <translation>%L1 条</translation>
    </message>
    <message>
        <source>No times on these days</source>
        <translation>这些日期没有到场时间</translation>
    </message>
    <message>
        <source>This kiosk has times from %1</source>
        <translation>本签到机自 %1 起有到场时间</translation>
    </message>
</context>
<context>
    <name>daymark::RestoreDialog</name>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>恢复此备份？</translation>
    </message>
    <message>
        <source>Exact copy elsewhere…</source>
        <translation>原样恢复到别处…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>daymark::RestorePage</name>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Bring your site to this machine</source>
        <translation>将场馆迁移到本机</translation>
    </message>
    <message>
        <source>Members, visits, rules and staff come back as they were. Choose the newest file in the old machine&apos;s second folder.</source>
        <translation>会员、签到记录、规则和员工都将原样恢复。请选择旧电脑备用文件夹中最新的文件。</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>选择备份</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>初始设置</translation>
    </message>
    <message>
        <source>Your site is back</source>
        <translation>场馆已恢复</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>未恢复任何内容</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>重新选择</translation>
    </message>
    <message>
        <source>Does this machine replace the original? A trial copy does not sync, and changes nothing elsewhere.</source>
        <translation>本机要取代原件吗？试用副本不会同步，也不会改动别处的数据。</translation>
    </message>
    <message>
        <source>It replaces the original</source>
        <translation>取代原件</translation>
    </message>
    <message>
        <source>It is a trial copy</source>
        <translation>仅作试用副本</translation>
    </message>
</context>
<context>
    <name>daymark::ReviewPage</name>
    <message>
        <source>Review changes</source>
        <translation>核对更改</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>What it does to members</source>
        <translation>对会员的影响</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing: this is in force already.</source>
        <translation>没有更改：这些规则已经生效。</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>例如</translation>
    </message>
</context>
<context>
    <name>daymark::RewardList</name>
    <message>
        <source>Add a reward</source>
        <translation>添加奖励</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name of the reward</source>
        <translation>奖励名称</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>What earns it</source>
        <translation>获得条件</translation>
    </message>
    <message>
        <source>days in a row</source>
        <translation>天连续签到</translation>
    </message>
    <message>
        <source>weeks in a row</source>
        <translation>周连续达标</translation>
    </message>
    <message>
        <source>visits in a month</source>
        <translation>次签到（单月）</translation>
    </message>
    <message>
        <source>visits in all</source>
        <translation>次签到（累计）</translation>
    </message>
    <message>
        <source>points, to buy</source>
        <translation>积分兑换</translation>
    </message>
    <message>
        <source>Remove this reward</source>
        <translation>移除此奖励</translation>
    </message>
    <message>
        <source>Each reward needs a name.</source>
        <translation>请为每个奖励填写名称。</translation>
    </message>
</context>
<context>
    <name>daymark::RewardPanel</name>
    <message>
        <source>point</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Earned: %1</source>
        <translation>获得：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n reward(s) to collect at the desk</source>
        <translation>
            <numerusform>%n 份奖励可到前台领取</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect it at the desk</source>
        <translation>请到前台领取</translation>
    </message>
    <message>
        <source>Ready at the desk</source>
        <translation>可到前台领取</translation>
    </message>
    <message numerus="yes">
        <source>%n more day(s)</source>
        <translation>
            <numerusform>还差 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more week(s)</source>
        <translation>
            <numerusform>还差 %n 周</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more visit(s)</source>
        <translation>
            <numerusform>还差 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more point(s)</source>
        <translation>
            <numerusform>还差 %n 积分</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一个奖励：%1</translation>
    </message>
</context>
<context>
    <name>daymark::RewardsPage</name>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Name, number or badge</source>
        <translation>姓名、会员号或卡号</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>会员号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>待领取</translation>
    </message>
    <message>
        <source>Open their page</source>
        <translation>打开会员页面</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>No list</source>
        <translation>无法显示列表</translation>
    </message>
    <message>
        <source>Nobody matches</source>
        <translation>没有匹配的会员</translation>
    </message>
    <message>
        <source>Nobody is owed anything</source>
        <translation>没有待发放的奖励</translation>
    </message>
    <message>
        <source>Members appear here as they earn rewards.</source>
        <translation>会员获得奖励后会显示在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) waiting</source>
        <translation>
            <numerusform>%Ln 名会员待领取</numerusform>
        </translation>
    </message>
    <message>
        <source>the first %L1 are listed</source>
        <translation>仅列出前 %L1 名</translation>
    </message>
    <message>
        <source>Choose a member</source>
        <translation>请选择会员</translation>
    </message>
    <message>
        <source>Then hand over, buy, grant or adjust.</source>
        <translation>然后可以发放、兑换、赠送或调整。</translation>
    </message>
    <message>
        <source>This member cannot be shown</source>
        <translation>无法显示该会员</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>会员号 %1</translation>
    </message>
</context>
<context>
    <name>daymark::RowList</name>
    <message>
        <source>%1, %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>daymark::RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Apply these closed weekdays to all history</source>
        <translation>将每周闭馆日应用于全部历史</translation>
    </message>
    <message>
        <source>Closures</source>
        <translation>闭馆日</translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation>核对更改</translation>
    </message>
    <message>
        <source>Closed every</source>
        <translation>每周闭馆日</translation>
    </message>
    <message>
        <source>A closed day breaks nobody&apos;s streak.</source>
        <translation>闭馆日不会中断任何人的连续签到。</translation>
    </message>
    <message>
        <source>Visits a week</source>
        <translation>每周目标次数</translation>
    </message>
    <message>
        <source>So many keep a week streak going.</source>
        <translation>每周签到满此次数即为达标。</translation>
    </message>
    <message>
        <source>Points ladder</source>
        <translation>积分阶梯</translation>
    </message>
    <message>
        <source>The points for the first, second, third… day of a streak. The last number goes on.</source>
        <translation>连续签到第 1、2、3…天各得的积分，之后沿用最后一个数。</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Days that a make-up reaches back</source>
        <translation>可补签的天数</translation>
    </message>
    <message>
        <source>Changes apply from</source>
        <translation>生效日期</translation>
    </message>
    <message>
        <source>Earlier days keep the rules that they had.</source>
        <translation>此前的日子仍按原规则计算。</translation>
    </message>
    <message>
        <source>In force since %1</source>
        <translation>自 %1 起生效</translation>
    </message>
    <message>
        <source>In force from the start</source>
        <translation>从一开始就生效</translation>
    </message>
    <message>
        <source>Other rules take over on %1</source>
        <translation>%1 起改用其他规则</translation>
    </message>
</context>
<context>
    <name>daymark::RulesSection</name>
    <message>
        <source>The closed weekdays apply to all history.</source>
        <translation>每周闭馆日将应用于全部历史。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>From %1 to %2, when later rules take over</source>
        <translation>自 %1 至 %2，之后改用更新的规则</translation>
    </message>
    <message>
        <source>change of rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Saved the rules.</source>
        <translation>已保存规则。</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>已设为闭馆：%1。</translation>
    </message>
    <message>
        <source>No longer closed: %1.</source>
        <translation>已取消闭馆：%1。</translation>
    </message>
    <message>
        <source>add closure</source>
        <translation>添加闭馆日</translation>
    </message>
    <message>
        <source>remove closure</source>
        <translation>取消闭馆日</translation>
    </message>
</context>
<context>
    <name>daymark::Screen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>daymark::SearchScreen</name>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Tap your name, or keep typing if it is not here</source>
        <translation>请点选您的姓名；如果没有，请继续输入</translation>
    </message>
    <message>
        <source>Tap your name to check in</source>
        <translation>点选您的姓名即可签到</translation>
    </message>
    <message>
        <source>Type the first letters of your first or last name</source>
        <translation>请输入姓名或其拼音的开头</translation>
    </message>
    <message>
        <source>No name begins like that. Check the spelling, or ask at the desk.</source>
        <translation>没有找到这个姓名。请检查拼写，或咨询前台。</translation>
    </message>
</context>
<context>
    <name>daymark::ServerForm</name>
    <message>
        <source>Redis address</source>
        <translation>Redis 地址</translation>
    </message>
    <message>
        <source>redis://USER@HOST:PORT, rediss:// for an encrypted connection, or redis+sentinel://USER@HOST:PORT/MASTER.</source>
        <translation>redis://USER@HOST:PORT，加密连接用 rediss://，或 redis+sentinel://USER@HOST:PORT/MASTER。</translation>
    </message>
    <message>
        <source>Redis password</source>
        <translation>Redis 密码</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>Only if the server&apos;s certificate is signed by a CA of your own.</source>
        <translation>仅当服务器证书由您自己的 CA 签发时才需要。</translation>
    </message>
    <message>
        <source>A PEM file</source>
        <translation>PEM 文件</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choose the CA&apos;s certificate</source>
        <translation>选择 CA 证书</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt)</source>
        <translation>证书 (*.pem *.crt)</translation>
    </message>
</context>
<context>
    <name>daymark::ServerPage</name>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Other sites on it are left alone</source>
        <translation>不影响服务器上的其他场馆</translation>
    </message>
    <message>
        <source>Give the password, and any CA, again</source>
        <translation>请重新填写密码和 CA 证书（如有）</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Sending the site to the server…</source>
        <translation>正在将场馆数据发送到服务器…</translation>
    </message>
    <message>
        <source>Daymark can use this server</source>
        <translation>Daymark 可以使用此服务器</translation>
    </message>
    <message>
        <source>No site is shared on it yet.</source>
        <translation>其上还没有共享的场馆。</translation>
    </message>
    <message>
        <source>It holds: %1.</source>
        <translation>其上已有：%1。</translation>
    </message>
</context>
<context>
    <name>daymark::Session</name>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>已撤销：%1。</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>已重做：%1。</translation>
    </message>
</context>
<context>
    <name>daymark::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Site name</source>
        <translation>场馆名称</translation>
    </message>
    <message>
        <source>Shown on the kiosk.</source>
        <translation>显示在签到机上。</translation>
    </message>
    <message>
        <source>Let members check in by searching for their name</source>
        <translation>允许会员搜索姓名签到</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>A PNG or JPEG picture, shown on the kiosk. It is saved at once.</source>
        <translation>PNG 或 JPEG 图片，显示在签到机上。选择后立即保存。</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>主题色</translation>
    </message>
    <message>
        <source>It is made darker or lighter where text would be hard to read.</source>
        <translation>文字不易辨认时，会自动调深或调浅。</translation>
    </message>
    <message>
        <source>Name search</source>
        <translation>姓名搜索</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>For every kiosk of this site</source>
        <translation>适用于本场馆的所有签到机</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Let members check in by typing their number</source>
        <translation>允许会员输入会员号签到</translation>
    </message>
    <message>
        <source>Number keypad</source>
        <translation>数字键盘</translation>
    </message>
    <message>
        <source>A number can be guessed, so it shows less than a badge or a PIN does.</source>
        <translation>会员号可能被猜中，因此显示的内容比刷卡或输入 PIN 码时少。</translation>
    </message>
    <message>
        <source>Anyone at the kiosk can then see a few matches, shortened like “Maria L.”, and check one of them in. Calendars and rewards still need a badge, a number or the member&apos;s PIN.</source>
        <translation>开启后，任何人都能在签到机上看到少量匹配的姓名（显示为“*小明”）并为其签到。查看日历和奖励仍需刷卡、输入会员号或会员的 PIN 码。</translation>
    </message>
</context>
<context>
    <name>daymark::SetupFlow</name>
    <message>
        <source>Welcome to Daymark</source>
        <translation>欢迎使用 Daymark</translation>
    </message>
    <message>
        <source>Members check in here, and see their month, their streak and their rewards. Setting it up takes about a minute.</source>
        <translation>会员在这里签到，并查看月历、连续签到和奖励。设置大约需要一分钟。</translation>
    </message>
    <message>
        <source>Set up a new site</source>
        <translation>创建新场馆</translation>
    </message>
    <message>
        <source>Join a shared site</source>
        <translation>加入共享场馆</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>屏幕键盘</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>As members know it</source>
        <translation>会员熟悉的名称</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Closed on</source>
        <translation>每周闭馆日</translation>
    </message>
    <message>
        <source>A closed day never breaks anyone&apos;s streak.</source>
        <translation>闭馆日不会中断任何人的连续签到。</translation>
    </message>
    <message>
        <source>Your site</source>
        <translation>您的场馆</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The rules can be changed later, and what members have earned stays.</source>
        <translation>规则以后可以修改，会员已获得的奖励不受影响。</translation>
    </message>
    <message>
        <source>Streaks and rewards</source>
        <translation>连续签到和奖励</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>At least %1 characters. It opens the member list and the settings.</source>
        <translation>至少 %1 个字符，用于打开会员列表和设置。</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Admin password</source>
        <translation>管理员密码</translation>
    </message>
    <message>
        <source>Create site</source>
        <translation>创建场馆</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Type the nearest large city.</source>
        <translation>请输入最近的大城市（英文名，如 Shanghai）。</translation>
    </message>
    <message>
        <source>It is %1 there. If that is not your time, type the nearest large city.</source>
        <translation>该时区现在是 %1。如与当地时间不符，请输入最近的大城市（如 Shanghai）。</translation>
    </message>
    <message>
        <source>Mark only the days on which you are closed.</source>
        <translation>只需选中闭馆的日子。</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
</context>
<context>
    <name>daymark::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>签到机</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>立即同步</translation>
    </message>
    <message>
        <source>Everything has been exchanged with the server.</source>
        <translation>已与服务器同步全部数据。</translation>
    </message>
    <message>
        <source>The site cannot be read</source>
        <translation>无法读取场馆数据</translation>
    </message>
    <message>
        <source>On this machine only</source>
        <translation>仅在本机</translation>
    </message>
    <message>
        <source>The demo cannot be shared</source>
        <translation>演示场馆无法共享</translation>
    </message>
    <message>
        <source>A real site can have several kiosks and desks, kept in step by a Redis server.</source>
        <translation>正式场馆可以有多台签到机和前台电脑，通过 Redis 服务器保持同步。</translation>
    </message>
    <message>
        <source>Add a second kiosk or a desk</source>
        <translation>添加第二台签到机或前台电脑</translation>
    </message>
    <message>
        <source>Share this site through a Redis server, and other machines can join it. Each keeps a full copy, so people go on checking in when the network is down.</source>
        <translation>通过 Redis 服务器共享本场馆后，其他电脑即可加入。每台电脑都保留完整副本，断网时也能照常签到。</translation>
    </message>
    <message>
        <source>Share this site</source>
        <translation>共享本场馆</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Nothing waits to be sent.</source>
        <translation>没有待发送的内容。</translation>
    </message>
    <message>
        <source>A full comparison with the server has yet to finish.</source>
        <translation>与服务器的全量比对尚未完成。</translation>
    </message>
    <message>
        <source>Changes waiting to be sent: %L1.</source>
        <translation>待发送的更改：%L1 项。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>%1 Check-ins are kept here meanwhile.</source>
        <translation>%1 在此期间，签到记录暂存本机。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>%1 (this machine)</source>
        <translation>%1（本机）</translation>
    </message>
    <message>
        <source>Last contact %1 · %2 waiting · clock %3</source>
        <translation>上次连接 %1 · 待发送 %2 · 时钟%3</translation>
    </message>
    <message>
        <source>Retired %1. If it comes back, it is listed again and loses nothing.</source>
        <translation>已注销 %1。如果它重新连接，会再次列出，数据不会丢失。</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>注销</translation>
    </message>
    <message>
        <source>Leave the shared site</source>
        <translation>退出共享场馆</translation>
    </message>
    <message>
        <source>This machine goes on alone, with a full copy.</source>
        <translation>本机将保留完整副本，独立运行。</translation>
    </message>
    <message>
        <source>Leave the shared site?</source>
        <translation>退出共享场馆？</translation>
    </message>
    <message>
        <source>This machine keeps all its data and forgets the server&apos;s password. The other kiosks will no longer hear of its check-ins, nor it of theirs.</source>
        <translation>本机会保留全部数据，并清除服务器密码。此后本机与其他签到机不再互通签到记录。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>This machine now works alone.</source>
        <translation>本机现已独立运行。</translation>
    </message>
</context>
<context>
    <name>daymark::Sidebar</name>
    <message>
        <source>Signed in as %1</source>
        <translation>当前登录：%1</translation>
    </message>
</context>
<context>
    <name>daymark::SignInScreen</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>This site has no staff yet, so it stays locked. In a terminal, run “daymarkctl staff add NAME”.</source>
        <translation>本场馆还没有员工账号，因此无法解锁。请在终端运行“daymarkctl staff add NAME”。</translation>
    </message>
</context>
<context>
    <name>daymark::SoundPlayer</name>
    <message>
        <source>Sounds need the program aplay. Install the package alsa-utils.</source>
        <translation>播放提示音需要 aplay 程序。请安装 alsa-utils 软件包。</translation>
    </message>
    <message>
        <source>No sound could be played. Check this machine&apos;s speakers and sound card.</source>
        <translation>无法播放声音。请检查本机的扬声器和声卡。</translation>
    </message>
</context>
<context>
    <name>daymark::SpendBar</name>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Go ahead this once</source>
        <translation>本次强制执行</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>正在等待服务器…</translation>
    </message>
    <message>
        <source>Nothing was spent: the server cannot be reached, so another kiosk may have spent this already. Try again later, or go ahead at that risk.</source>
        <translation>未扣除任何内容：无法连接服务器，其他签到机可能已消费过。请稍后重试，或承担风险强制执行。</translation>
    </message>
    <message>
        <source>Nothing was spent: the server cannot be reached, so another kiosk may have spent this already. Try again later, or ask an admin to override.</source>
        <translation>未扣除任何内容：无法连接服务器，其他签到机可能已消费过。请稍后重试，或请管理员强制执行。</translation>
    </message>
</context>
<context>
    <name>daymark::StaffSection</name>
    <message>
        <source>Staff</source>
        <translation>员工</translation>
    </message>
    <message>
        <source>Who can sign in, on every kiosk of this site</source>
        <translation>可以登录本场馆各台签到机的员工</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（我）</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>前台</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>They can no longer sign in on any kiosk. What they changed stays in the audit trail.</source>
        <translation>该员工将无法再登录任何签到机，其所做的更改仍保留在操作日志中。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
</context>
<context>
    <name>daymark::StatementCard</name>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>What</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>By</source>
        <translation>经办人</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>Reverse…</source>
        <translation>冲正…</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Reverse it</source>
        <translation>确认冲正</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>History</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>“%1” will no longer count. This cannot be undone.</source>
        <translation>“%1”将不再计入。此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 (reversed)</source>
        <translation>%1（已冲正）</translation>
    </message>
    <message>
        <source>Reversed the entry.</source>
        <translation>已冲正该记录。</translation>
    </message>
</context>
<context>
    <name>daymark::StreakPanel</name>
    <message>
        <source>week streak</source>
        <translation>周连续达标</translation>
    </message>
    <message>
        <source>day streak</source>
        <translation>天连续签到</translation>
    </message>
    <message numerus="yes">
        <source>%n visit(s)</source>
        <translation>
            <numerusform>签到 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Just getting started</source>
        <translation>刚刚起步</translation>
    </message>
    <message>
        <source>Longest yet</source>
        <translation>个人最佳</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n week(s)</source>
        <translation>
            <numerusform>最长 %n 周</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>最长 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) running</source>
        <translation>
            <numerusform>连续达标 %n 周</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. This month: %2. This week: %3.</source>
        <translation>%1。本月：%2。本周：%3。</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本周</translation>
    </message>
</context>
<context>
    <name>daymark::Tile</name>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
</context>
<context>
    <name>daymark::Tr</name>
    <message>
        <source>“%1” is not a month. Write it as YYYY-MM.</source>
        <translation>“%1”不是有效的月份。请写成 YYYY-MM。</translation>
    </message>
    <message>
        <source>A member&apos;s number or badge</source>
        <translation>会员号或卡号</translation>
    </message>
    <message>
        <source>A date, or a range such as 2026-03-02..2026-03-06</source>
        <translation>日期，或日期范围，如 2026-03-02..2026-03-06</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Closed on %1.</source>
        <translation>已设为闭馆：%1。</translation>
    </message>
    <message>
        <source>Removed the closure on %1.</source>
        <translation>已取消闭馆：%1。</translation>
    </message>
    <message>
        <source>On hold on %1.</source>
        <translation>已请假：%1。</translation>
    </message>
    <message>
        <source>Removed the hold on %1.</source>
        <translation>已取消请假：%1。</translation>
    </message>
    <message>
        <source>Days when the site is closed, which break no streak</source>
        <translation>闭馆日，不会中断连续签到</translation>
    </message>
    <message>
        <source>Close the site, beforehand or afterwards</source>
        <translation>设置闭馆日，可提前设置或事后补设</translation>
    </message>
    <message>
        <source>List the closures</source>
        <translation>列出闭馆日</translation>
    </message>
    <message>
        <source>Take days out of the closures</source>
        <translation>取消某些闭馆日</translation>
    </message>
    <message>
        <source>Days when a member is excused, which break no streak</source>
        <translation>会员请假的日子，不会中断连续签到</translation>
    </message>
    <message>
        <source>Put a member on hold, beforehand or afterwards</source>
        <translation>为会员请假，可提前或事后办理</translation>
    </message>
    <message>
        <source>List a member&apos;s holds</source>
        <translation>列出会员的请假记录</translation>
    </message>
    <message>
        <source>Take days out of a member&apos;s holds</source>
        <translation>取消会员某些天的请假</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Surplus</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>The archive holds changes that this folder lacks, and keeps them. “daymarkctl import mysql” brings them here.</source>
        <translation>归档库中有此文件夹缺少的更改，这些更改会保留。运行“daymarkctl import mysql”可将其导入。</translation>
    </message>
    <message>
        <source>Other kiosks&apos; changes must wait. %1</source>
        <translation>其他签到机的更改需稍后处理。%1</translation>
    </message>
    <message>
        <source>Following the shared site.</source>
        <translation>正在跟踪共享场馆。</translation>
    </message>
    <message>
        <source>%1 The archive waits, and will catch up.</source>
        <translation>%1 归档暂停，稍后会补齐。</translation>
    </message>
    <message>
        <source>The archive is up to date, and follows every change.</source>
        <translation>归档库已是最新，并将跟踪每项更改。</translation>
    </message>
    <message>
        <source>The archive has all that this folder has.</source>
        <translation>归档库已包含此文件夹的全部数据。</translation>
    </message>
    <message>
        <source>This was a dry run: nothing has changed.</source>
        <translation>本次为试运行，未做任何更改。</translation>
    </message>
    <message>
        <source>These rows are mended, and the archive is up to date.</source>
        <translation>以上各行已修复，归档库已是最新。</translation>
    </message>
    <message>
        <source>The archive was compared with this folder, which may lack other kiosks&apos; latest changes. %1</source>
        <translation>已将归档库与此文件夹比对，但此文件夹可能缺少其他签到机的最新更改。%1</translation>
    </message>
    <message>
        <source>Give --follow or --dry-run, not both.</source>
        <translation>--follow 和 --dry-run 不能同时使用。</translation>
    </message>
    <message>
        <source>Imported the MySQL archive</source>
        <translation>导入了 MySQL 归档库</translation>
    </message>
    <message>
        <source>The certificate of the CA that signed the server&apos;s</source>
        <translation>签发服务器证书的 CA 的证书</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing</source>
        <translation>只说明将发生什么，不做更改</translation>
    </message>
    <message>
        <source>Compare the MySQL archive with this site, and mend what differs</source>
        <translation>比对 MySQL 归档库与本场馆，并修复差异</translation>
    </message>
    <message>
        <source>Keep running, and archive each change as it comes</source>
        <translation>持续运行，随时归档每项更改</translation>
    </message>
    <message>
        <source>Rebuild a site from its archive, or read another program&apos;s visits</source>
        <translation>从归档库重建场馆，或读取其他程序的签到记录</translation>
    </message>
    <message>
        <source>The other program&apos;s table, if not user_sign</source>
        <translation>其他程序的数据表，默认为 user_sign</translation>
    </message>
    <message>
        <source>Its member numbers, if not in user_id</source>
        <translation>会员号所在的列，默认为 user_id</translation>
    </message>
    <message>
        <source>Its dates or times, if not in sign_date</source>
        <translation>日期或时间所在的列，默认为 sign_date</translation>
    </message>
    <message>
        <source>The time zone of its times, if not the site&apos;s</source>
        <translation>其时间所用的时区，默认为场馆时区</translation>
    </message>
    <message>
        <source>Add whom the site does not know</source>
        <translation>添加场馆中尚不存在的人</translation>
    </message>
    <message>
        <source>Saved and verified %1: %2.</source>
        <translation>已保存并校验 %1：%2。</translation>
    </message>
    <message>
        <source>The backup is whole: %1.</source>
        <translation>备份完好：%1。</translation>
    </message>
    <message>
        <source>The database is whole, and so are its backups: %1.</source>
        <translation>数据库完好，其备份也完好：%1。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Newest backup</source>
        <translation>最新备份</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Second folder</source>
        <translation>备用文件夹</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>The folder&apos;s name is empty.</source>
        <translation>文件夹名称为空。</translation>
    </message>
    <message>
        <source>The backups are up to date.</source>
        <translation>备份已是最新。</translation>
    </message>
    <message>
        <source>Save the whole site as one file</source>
        <translation>将整个场馆保存为一个文件</translation>
    </message>
    <message>
        <source>Where to; it may replace an older backup</source>
        <translation>保存位置；可覆盖旧备份</translation>
    </message>
    <message>
        <source>A backup</source>
        <translation>备份文件</translation>
    </message>
    <message>
        <source>Check the database and its backups for damage</source>
        <translation>检查数据库及其备份是否损坏</translation>
    </message>
    <message>
        <source>Check only this backup</source>
        <translation>只检查此备份</translation>
    </message>
    <message>
        <source>The automatic backups</source>
        <translation>自动备份</translation>
    </message>
    <message>
        <source>List them, newest first</source>
        <translation>列出备份，最新的在前</translation>
    </message>
    <message>
        <source>Show whether they are in order</source>
        <translation>显示备份是否正常</translation>
    </message>
    <message>
        <source>Make one more</source>
        <translation>再做一次备份</translation>
    </message>
    <message>
        <source>Make today&apos;s if it is missing, rotate them and copy them</source>
        <translation>补做今天的备份，然后轮换并复制</translation>
    </message>
    <message>
        <source>Keep a copy of each in a second folder</source>
        <translation>在备用文件夹中保留每个备份的副本</translation>
    </message>
    <message>
        <source>On another disk</source>
        <translation>应位于另一块磁盘</translation>
    </message>
    <message>
        <source>Forget the second folder, leaving what is in it</source>
        <translation>不再使用备用文件夹，其中的内容保留</translation>
    </message>
    <message>
        <source>The other program&apos;s Redis. Its password is in the URL, or in DAYMARK_BITMAPS_PASSWORD</source>
        <translation>其他程序的 Redis。密码写在 URL 中，或放在 DAYMARK_BITMAPS_PASSWORD 中</translation>
    </message>
    <message>
        <source>Keys like sign:USER:yyyyMM, sign:USER:yyyy or sign:yyyyMMdd</source>
        <translation>键的形式：sign:USER:yyyyMM、sign:USER:yyyy 或 sign:yyyyMMdd</translation>
    </message>
    <message>
        <source>What every key starts with, in place of sign:</source>
        <translation>键的前缀，用以代替 sign:</translation>
    </message>
    <message>
        <source>The first day is bit 1, not bit 0</source>
        <translation>第一天是第 1 位，而不是第 0 位</translation>
    </message>
    <message>
        <source>Add people who are not members, instead of skipping them</source>
        <translation>将非会员添加为会员，而不是跳过</translation>
    </message>
    <message>
        <source>Add visits from another program&apos;s check-in bitmaps</source>
        <translation>从其他程序的签到位图导入签到记录</translation>
    </message>
    <message>
        <source>Write every visit as check-in bitmaps for another program</source>
        <translation>将全部签到记录写成位图，供其他程序使用</translation>
    </message>
    <message>
        <source>The code is empty. Give a number or a badge.</source>
        <translation>号码为空。请提供会员号或卡号。</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation>该行超过 %1 字节。</translation>
    </message>
    <message>
        <source>The line is not UTF-8 text.</source>
        <translation>该行不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>Standard output could not be written, so no more lines were read.</source>
        <translation>无法写入标准输出，因此停止读取后续各行。</translation>
    </message>
    <message>
        <source>--at is for one code. In a stream, put a tab and the time after each code.</source>
        <translation>--at 只用于单个号码。批量输入时，请在每个号码后加制表符和时间。</translation>
    </message>
    <message>
        <source>--let-in is for one code, not for a stream.</source>
        <translation>--let-in 只用于单个号码，不能用于批量输入。</translation>
    </message>
    <message>
        <source>Check a member in, or each line of standard input</source>
        <translation>为会员签到，或按标准输入逐行签到</translation>
    </message>
    <message>
        <source>A number or badge, or - for lines of CODE or CODE&lt;tab&gt;INSTANT</source>
        <translation>会员号或卡号；填 - 则逐行读取 CODE 或 CODE&lt;tab&gt;INSTANT</translation>
    </message>
    <message>
        <source>When; the site&apos;s local time unless it has an offset</source>
        <translation>签到时间；不带时区偏移时按场馆当地时间</translation>
    </message>
    <message>
        <source>Even if they are expired, suspended or archived</source>
        <translation>即使会员已过期、已停用或已归档</translation>
    </message>
    <message>
        <source>The clock says %1, which looks right.</source>
        <translation>时钟显示 %1，看起来正常。</translation>
    </message>
    <message>
        <source>The clock says %1, which looks wrong. Set it, or run “daymarkctl clock confirm”.</source>
        <translation>时钟显示 %1，似乎有误。请校准时钟，或运行“daymarkctl clock confirm”。</translation>
    </message>
    <message>
        <source>It last looked right at %1.</source>
        <translation>上次正常的时间是 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n scan(s) without a date.</source>
        <translation>
            <numerusform>%n 条刷卡记录没有日期。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dated %n scan(s).</source>
        <translation>
            <numerusform>已为 %n 条刷卡记录补上日期。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal with a clock that looks wrong</source>
        <translation>处理时钟异常</translation>
    </message>
    <message>
        <source>Say whether the clock is believed, and date the scans that can be</source>
        <translation>显示时钟是否可信，并尽量为刷卡记录补上日期</translation>
    </message>
    <message>
        <source>Vouch that the clock is right, as after a long closure</source>
        <translation>确认时钟无误，例如长期闭馆之后</translation>
    </message>
    <message>
        <source>Give a day to the scans that a restart left without one</source>
        <translation>为因重启而缺少日期的刷卡记录指定日期</translation>
    </message>
    <message>
        <source>Explain a member&apos;s streaks: what broke them, and what was excused</source>
        <translation>说明会员的连续签到：因何中断，哪些天免签</translation>
    </message>
    <message>
        <source>Treat this day as today</source>
        <translation>将这一天视为今天</translation>
    </message>
    <message>
        <source>Show one day of a member: when, where, how, and who changed it</source>
        <translation>显示会员某一天的详情：时间、地点、方式及修改人</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>日期</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln page(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 页写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ends in .csv or .xlsx</source>
        <translation>以 .csv 或 .xlsx 结尾</translation>
    </message>
    <message>
        <source>Ends in .pdf</source>
        <translation>以 .pdf 结尾</translation>
    </message>
    <message>
        <source>Only the members of this group</source>
        <translation>仅限此分组的会员</translation>
    </message>
    <message>
        <source>Only a date or A..B</source>
        <translation>仅限某个日期或范围 A..B</translation>
    </message>
    <message>
        <source>Take data out, for spreadsheets and for print</source>
        <translation>导出数据，用于电子表格或打印</translation>
    </message>
    <message>
        <source>Write the roster</source>
        <translation>导出会员名册</translation>
    </message>
    <message>
        <source>Write a row for each visit</source>
        <translation>导出签到记录，每次一行</translation>
    </message>
    <message>
        <source>Write all purchases, hand-overs, grants and adjustments</source>
        <translation>导出全部兑换、发放、赠送和调整记录</translation>
    </message>
    <message>
        <source>Print a member&apos;s calendar, rewards and points</source>
        <translation>打印会员的日历、奖励和积分</translation>
    </message>
    <message>
        <source>The last of its twelve</source>
        <translation>十二个月中的最后一个月</translation>
    </message>
    <message>
        <source>Print the site&apos;s monthly report</source>
        <translation>打印场馆月报</translation>
    </message>
    <message>
        <source>This one unless given</source>
        <translation>默认为本月</translation>
    </message>
    <message>
        <source>Print member cards, with a QR code and a barcode</source>
        <translation>打印带二维码和条形码的会员卡</translation>
    </message>
    <message>
        <source>Only this member; may be repeated</source>
        <translation>仅限此会员；可重复指定</translation>
    </message>
    <message>
        <source>Suspended %1, number %2.</source>
        <translation>已停用 %1（会员号 %2）。</translation>
    </message>
    <message>
        <source>Archived %1, number %2.</source>
        <translation>已归档 %1（会员号 %2）。</translation>
    </message>
    <message>
        <source>Reinstated %1, number %2.</source>
        <translation>已恢复 %1（会员号 %2）。</translation>
    </message>
    <message>
        <source>No PIN was given. To take one away, use --remove.</source>
        <translation>未提供 PIN 码。如需清除，请用 --remove。</translation>
    </message>
    <message>
        <source>%1, number %2, has no PIN now.</source>
        <translation>已清除 %1（会员号 %2）的 PIN 码。</translation>
    </message>
    <message>
        <source>%1, number %2, has a new PIN.</source>
        <translation>已为 %1（会员号 %2）设置新 PIN 码。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>会员号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>签到次数</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续签到</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合并后</translation>
    </message>
    <message>
        <source>Both are now %1, number %2.</source>
        <translation>两者已合并为 %1（会员号 %2）。</translation>
    </message>
    <message>
        <source>%1, number %2, is a separate member again.</source>
        <translation>%1（会员号 %2）已恢复为独立会员。</translation>
    </message>
    <message>
        <source>Erased member %1.</source>
        <translation>已彻底删除会员 %1。</translation>
    </message>
    <message>
        <source>Send a member to the desk whenever they scan</source>
        <translation>停用会员，其刷卡时会提示联系前台</translation>
    </message>
    <message>
        <source>Put away a member who has left, with their history</source>
        <translation>归档已离开的会员，保留其历史记录</translation>
    </message>
    <message>
        <source>End a suspension, or bring back an archived member</source>
        <translation>解除停用，或恢复已归档的会员</translation>
    </message>
    <message>
        <source>Give a member a PIN, typed or from standard input</source>
        <translation>为会员设置 PIN 码，可键入或从标准输入读取</translation>
    </message>
    <message>
        <source>Take their PIN away</source>
        <translation>清除其 PIN 码</translation>
    </message>
    <message>
        <source>Make one person of two members</source>
        <translation>将两名会员合并为一人</translation>
    </message>
    <message>
        <source>The duplicate; its number and badges go on working</source>
        <translation>重复的会员；其会员号和卡号仍可使用</translation>
    </message>
    <message>
        <source>Show the result, and change nothing</source>
        <translation>只显示结果，不做更改</translation>
    </message>
    <message>
        <source>Undo a merge</source>
        <translation>撤销合并</translation>
    </message>
    <message>
        <source>The number that was merged into another</source>
        <translation>被并入他人的会员号</translation>
    </message>
    <message>
        <source>Remove a person for good; daily totals keep their visits</source>
        <translation>彻底删除某人；每日总数中仍计入其签到</translation>
    </message>
    <message>
        <source>“%1” names no column.</source>
        <translation>“%1”未指定任何列。</translation>
    </message>
    <message>
        <source>This machine has no import to undo.</source>
        <translation>本机没有可撤销的导入。</translation>
    </message>
    <message>
        <source>Undid “%1”.</source>
        <translation>已撤销“%1”。</translation>
    </message>
    <message>
        <source>A CSV, TSV or xlsx file</source>
        <translation>CSV、TSV 或 xlsx 文件</translation>
    </message>
    <message>
        <source>For a file that is not UTF-8</source>
        <translation>用于非 UTF-8 编码的文件</translation>
    </message>
    <message>
        <source>For dates that could be read both ways</source>
        <translation>用于日、月顺序不明确的日期</translation>
    </message>
    <message>
        <source>The column of one of these; may be repeated: %1</source>
        <translation>以下某个字段所在的列；可重复指定：%1</translation>
    </message>
    <message>
        <source>A mark or status that means a visit; may be repeated</source>
        <translation>表示已签到的标记或状态；可重复指定</translation>
    </message>
    <message>
        <source>One that means no visit; may be repeated</source>
        <translation>表示未签到的标记或状态；可重复指定</translation>
    </message>
    <message>
        <source>Of a grid&apos;s first column, if the file does not say</source>
        <translation>考勤表第一列所在的月份（文件未注明时）</translation>
    </message>
    <message>
        <source>Bring in members and visits from another system</source>
        <translation>从其他系统导入会员和签到记录</translation>
    </message>
    <message>
        <source>Add and update members from a roster</source>
        <translation>按名册添加和更新会员</translation>
    </message>
    <message>
        <source>Add visits from a log, an attendance grid or a time clock</source>
        <translation>从日志、考勤表或考勤机导入签到记录</translation>
    </message>
    <message>
        <source>List the imports that can be undone, the latest first</source>
        <translation>列出可撤销的导入，最新的在前</translation>
    </message>
    <message>
        <source>Take back what the latest import did</source>
        <translation>撤销最近一次导入</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>What</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>By</source>
        <translation>经办人</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>流水号</translation>
    </message>
    <message>
        <source>%1 (reversed)</source>
        <translation>%1（已冲正）</translation>
    </message>
    <message>
        <source>Entered as %1. The points of %2 are now %3.</source>
        <translation>已记入台账，流水号 %1。%2 现有积分 %3。</translation>
    </message>
    <message>
        <source>“%1” is not an entry&apos;s id. “daymarkctl ledger CODE” lists them.</source>
        <translation>“%1”不是流水号。可用“daymarkctl ledger CODE”查看。</translation>
    </message>
    <message>
        <source>--limit takes a whole number above zero.</source>
        <translation>--limit 须为大于零的整数。</translation>
    </message>
    <message>
        <source>Nothing is owed.</source>
        <translation>没有待发放的奖励。</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>合计：%1。</translation>
    </message>
    <message>
        <source>Why; it is kept with the entry</source>
        <translation>原因；随记录一同保存</translation>
    </message>
    <message>
        <source>List who is owed which rewards</source>
        <translation>列出各会员待领取的奖励</translation>
    </message>
    <message>
        <source>Only members whose name, number or badge matches</source>
        <translation>仅限姓名、会员号或卡号匹配的会员</translation>
    </message>
    <message>
        <source>List at most so many</source>
        <translation>最多列出的条数</translation>
    </message>
    <message>
        <source>Show the history of a member&apos;s points</source>
        <translation>显示会员的积分明细</translation>
    </message>
    <message>
        <source>List a member&apos;s purchases, hand-overs, grants and adjustments</source>
        <translation>列出会员的兑换、发放、赠送和调整记录</translation>
    </message>
    <message>
        <source>Add points to a member&apos;s balance, or take some away</source>
        <translation>为会员增加或扣减积分</translation>
    </message>
    <message>
        <source>Such as 10, or -10</source>
        <translation>如 10 或 -10</translation>
    </message>
    <message>
        <source>Cancel an entry in a member&apos;s ledger</source>
        <translation>冲正会员台账中的一条记录</translation>
    </message>
    <message>
        <source>Its id, from “ledger”</source>
        <translation>流水号，见“ledger”</translation>
    </message>
    <message>
        <source>The kiosk now shows this logo.</source>
        <translation>签到机现已显示此标志。</translation>
    </message>
    <message>
        <source>The site has no logo now.</source>
        <translation>已移除场馆标志。</translation>
    </message>
    <message>
        <source>The logo on the kiosk</source>
        <translation>签到机上显示的标志</translation>
    </message>
    <message>
        <source>Set the logo</source>
        <translation>设置标志</translation>
    </message>
    <message>
        <source>A PNG or JPEG picture, of which a small copy is kept</source>
        <translation>PNG 或 JPEG 图片，将保存其缩小的副本</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>移除标志</translation>
    </message>
    <message>
        <source>Added %1, number %2.</source>
        <translation>已添加 %1（会员号 %2）。</translation>
    </message>
    <message>
        <source>%1 has no badge “%2”.</source>
        <translation>%1 没有卡号“%2”。</translation>
    </message>
    <message>
        <source>%1 is in no group “%2”.</source>
        <translation>%1 不在分组“%2”中。</translation>
    </message>
    <message>
        <source>Saved %1, number %2.</source>
        <translation>已保存 %1（会员号 %2）。</translation>
    </message>
    <message>
        <source>%1, number %2</source>
        <translation>%1（会员号 %2）</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期日</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>入会日期</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>邮箱</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>电话</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>No members.</source>
        <translation>没有会员。</translation>
    </message>
    <message>
        <source>No groups.</source>
        <translation>没有分组。</translation>
    </message>
    <message>
        <source>A badge to give them; may be repeated</source>
        <translation>要添加的卡号；可重复指定</translation>
    </message>
    <message>
        <source>A group to put them in; may be repeated</source>
        <translation>要加入的分组；可重复指定</translation>
    </message>
    <message>
        <source>Their e-mail address</source>
        <translation>邮箱地址</translation>
    </message>
    <message>
        <source>Their phone number</source>
        <translation>电话号码</translation>
    </message>
    <message>
        <source>The last day that they may come; &apos;&apos; for never</source>
        <translation>可以到馆的最后一天；&apos;&apos; 表示永不过期</translation>
    </message>
    <message>
        <source>The day that they joined</source>
        <translation>入会日期</translation>
    </message>
    <message>
        <source>For staff only</source>
        <translation>仅员工可见</translation>
    </message>
    <message>
        <source>Add, list, edit, suspend, merge and erase members</source>
        <translation>添加、列出、编辑、停用、合并和彻底删除会员</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>添加会员</translation>
    </message>
    <message>
        <source>What they type at the kiosk; &apos;&apos; draws a random one</source>
        <translation>在签到机上输入的会员号；&apos;&apos; 表示随机生成</translation>
    </message>
    <message>
        <source>Their full name</source>
        <translation>完整姓名</translation>
    </message>
    <message>
        <source>List members, by number unless sorted</source>
        <translation>列出会员，默认按会员号排序</translation>
    </message>
    <message>
        <source>Only those whose name, number or badge starts so</source>
        <translation>仅限姓名、会员号或卡号以此开头的会员</translation>
    </message>
    <message>
        <source>Only those in this group</source>
        <translation>仅限此分组的会员</translation>
    </message>
    <message>
        <source>Only those; may be repeated</source>
        <translation>仅限这些状态；可重复指定</translation>
    </message>
    <message>
        <source>The column to sort by</source>
        <translation>排序所依据的列</translation>
    </message>
    <message>
        <source>Sort from last to first</source>
        <translation>倒序排列</translation>
    </message>
    <message>
        <source>Show a member&apos;s details</source>
        <translation>显示会员资料</translation>
    </message>
    <message>
        <source>List the groups</source>
        <translation>列出分组</translation>
    </message>
    <message>
        <source>Change a member&apos;s details</source>
        <translation>修改会员资料</translation>
    </message>
    <message>
        <source>Their new number</source>
        <translation>新的会员号</translation>
    </message>
    <message>
        <source>Their new name</source>
        <translation>新的姓名</translation>
    </message>
    <message>
        <source>A badge to take away; may be repeated</source>
        <translation>要移除的卡号；可重复指定</translation>
    </message>
    <message>
        <source>A group to take them out of; may be repeated</source>
        <translation>要退出的分组；可重复指定</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 to %1.</source>
        <translation>--limit 须为 1 至 %1 之间的数。</translation>
    </message>
    <message>
        <source>--before takes what the last page ended with.</source>
        <translation>--before 须为上一页末尾给出的值。</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>没有更改。</translation>
    </message>
    <message>
        <source>For older changes, add: --before %1</source>
        <translation>查看更早的更改，请加上：--before %1</translation>
    </message>
    <message>
        <source>The unknown badge “%1” was last scanned at %2.</source>
        <translation>未登记的卡“%1”最近一次刷卡于 %2。</translation>
    </message>
    <message>
        <source>Older unknown badges appear as these are settled.</source>
        <translation>处理完这些后，会显示更早的未登记卡。</translation>
    </message>
    <message>
        <source>Nothing needs attention.</source>
        <translation>没有待处理事项。</translation>
    </message>
    <message>
        <source>Assigned. New visits: %1.</source>
        <translation>已分配。新增签到 %1 次。</translation>
    </message>
    <message>
        <source>Scans dismissed: %1.</source>
        <translation>已忽略 %1 条刷卡记录。</translation>
    </message>
    <message>
        <source>An unknown code from the list</source>
        <translation>列表中某个未登记的号码</translation>
    </message>
    <message>
        <source>Show what staff changed, newest first</source>
        <translation>显示员工所做的更改，最新的在前</translation>
    </message>
    <message>
        <source>How many changes; 50 unless given</source>
        <translation>显示的条数；默认为 50</translation>
    </message>
    <message>
        <source>Go on from where the last page ended</source>
        <translation>从上一页结束处继续</translation>
    </message>
    <message>
        <source>What waits for staff to settle it</source>
        <translation>等待员工处理的事项</translation>
    </message>
    <message>
        <source>List unknown badges, wrong clocks, clashes and trouble with backups</source>
        <translation>列出未登记的卡、时钟异常、冲突和备份问题</translation>
    </message>
    <message>
        <source>Give an unknown badge to a member, and count its scans as visits</source>
        <translation>将未登记的卡分配给会员，并将其刷卡记录计为签到</translation>
    </message>
    <message>
        <source>Do not keep it as their badge</source>
        <translation>不保存为该会员的卡号</translation>
    </message>
    <message>
        <source>Forget the scans of an unknown badge</source>
        <translation>忽略某张未登记卡的刷卡记录</translation>
    </message>
    <message>
        <source>Set up this kiosk&apos;s badge reader</source>
        <translation>设置本签到机的读卡器</translation>
    </message>
    <message>
        <source>Learn the reader&apos;s prefix, suffix and layout from one card</source>
        <translation>用一张卡识别读卡器的前缀、后缀和键盘布局</translation>
    </message>
    <message>
        <source>The number or badge on a member&apos;s card</source>
        <translation>会员卡上的会员号或卡号</translation>
    </message>
    <message>
        <source>What the reader types for that card</source>
        <translation>读卡器读取该卡时输出的内容</translation>
    </message>
    <message>
        <source>Say what is corrected</source>
        <translation>显示当前的校正方式</translation>
    </message>
    <message>
        <source>Take scans just as they come again</source>
        <translation>恢复为按原样接收刷卡内容</translation>
    </message>
    <message>
        <source>%1 takes a whole number from 1 up, not “%2”.</source>
        <translation>%1 须为不小于 1 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>At most this many rows</source>
        <translation>最多显示的行数</translation>
    </message>
    <message>
        <source>A date or A..B; %1 unless given</source>
        <translation>日期或范围 A..B；默认为%1</translation>
    </message>
    <message>
        <source>Count and list who came</source>
        <translation>统计并列出到馆会员</translation>
    </message>
    <message>
        <source>Count each day&apos;s visitors</source>
        <translation>统计每日签到人数</translation>
    </message>
    <message>
        <source>the last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Count the people who came in each week</source>
        <translation>统计每周签到人数</translation>
    </message>
    <message>
        <source>the last 90 days</source>
        <translation>最近 90 天</translation>
    </message>
    <message>
        <source>Count the people who came in each month</source>
        <translation>统计每月签到人数</translation>
    </message>
    <message>
        <source>twelve months</source>
        <translation>十二个月</translation>
    </message>
    <message>
        <source>List who arrived when, the latest first</source>
        <translation>列出到馆会员及时间，最新的在前</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Count arrivals by hour and weekday</source>
        <translation>按小时和星期统计到馆人次</translation>
    </message>
    <message>
        <source>Rank members, with ties by number</source>
        <translation>会员排名，并列时按会员号排序</translation>
    </message>
    <message>
        <source>What to rank by</source>
        <translation>排名依据</translation>
    </message>
    <message>
        <source>Ten unless given</source>
        <translation>默认为 10</translation>
    </message>
    <message>
        <source>As if this were today</source>
        <translation>将这一天视为今天</translation>
    </message>
    <message>
        <source>Count only what was done from this day on</source>
        <translation>只统计从这一天起的数据</translation>
    </message>
    <message>
        <source>List who came on all or any of some days</source>
        <translation>列出在指定日期每天或任一天到馆的会员</translation>
    </message>
    <message>
        <source>On how many of the days</source>
        <translation>须在其中多少天到馆</translation>
    </message>
    <message>
        <source>Dates and ranges, with commas between them</source>
        <translation>日期和范围，以英文逗号分隔</translation>
    </message>
    <message>
        <source>Show how many of each month&apos;s new members kept coming</source>
        <translation>显示每月新会员的留存情况</translation>
    </message>
    <message>
        <source>List who met a monthly goal</source>
        <translation>列出达成月度目标的会员</translation>
    </message>
    <message>
        <source>this month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>The goal, if not the one that the rules imply</source>
        <translation>目标次数，默认按规则推算</translation>
    </message>
    <message>
        <source>List regulars who stopped coming, by the day of their last visit</source>
        <translation>按最后签到日期，列出不再到馆的常客</translation>
    </message>
    <message>
        <source>Missed at least this many days; 14 unless given</source>
        <translation>至少漏签的天数；默认为 14</translation>
    </message>
    <message>
        <source>Came this often in 8 weeks; 6 unless given</source>
        <translation>8 周内的签到次数；默认为 6</translation>
    </message>
    <message>
        <source>Save it as a .csv or .xlsx file</source>
        <translation>保存为 .csv 或 .xlsx 文件</translation>
    </message>
    <message>
        <source>With --override it goes ahead anyway.</source>
        <translation>加上 --override 可强制执行。</translation>
    </message>
    <message>
        <source>Available %1, points %2, streak %3.</source>
        <translation>可用 %1，积分 %2，连续签到 %3。</translation>
    </message>
    <message>
        <source>%1 was granted “%2”.</source>
        <translation>已向 %1 赠送“%2”。</translation>
    </message>
    <message>
        <source>%1 bought “%2”.</source>
        <translation>%1 已兑换“%2”。</translation>
    </message>
    <message>
        <source>%1 was handed “%2”.</source>
        <translation>已向 %1 发放“%2”。</translation>
    </message>
    <message>
        <source>%1 used a card to make up %2.</source>
        <translation>%1 已用补签卡补签 %2。</translation>
    </message>
    <message>
        <source>The reward&apos;s id in the rules</source>
        <translation>奖励在规则中的 id</translation>
    </message>
    <message>
        <source>Do not ask the server, at the risk that another kiosk has spent the same</source>
        <translation>不询问服务器，但可能与其他签到机重复消费</translation>
    </message>
    <message>
        <source>Give a member a reward for free</source>
        <translation>免费赠送会员一份奖励</translation>
    </message>
    <message>
        <source>Spend a member&apos;s points on a reward</source>
        <translation>用会员的积分兑换奖励</translation>
    </message>
    <message>
        <source>Hand over a reward that a member has</source>
        <translation>发放会员已获得的奖励</translation>
    </message>
    <message>
        <source>Use a make-up card on a missed day</source>
        <translation>用补签卡补签漏签的一天</translation>
    </message>
    <message>
        <source>The day that was missed</source>
        <translation>漏签的日期</translation>
    </message>
    <message>
        <source>From %1:</source>
        <translation>自 %1 起：</translation>
    </message>
    <message>
        <source>From %1 to %2, after which a later version applies:</source>
        <translation>自 %1 至 %2，之后适用更新的版本：</translation>
    </message>
    <message>
        <source>These rules are in force already.</source>
        <translation>这些规则已经生效。</translation>
    </message>
    <message>
        <source>Closed weekdays, the weekly goal, points and rewards</source>
        <translation>每周闭馆日、每周目标、积分和奖励</translation>
    </message>
    <message>
        <source>Put new rules in force, and list what changes</source>
        <translation>启用新规则，并列出变化</translation>
    </message>
    <message>
        <source>Today unless given; earlier days stay as they were</source>
        <translation>默认为今天；之前的日子保持不变</translation>
    </message>
    <message>
        <source>Its closed weekdays apply to every day, past ones too</source>
        <translation>其每周闭馆日适用于所有日期，包括过去</translation>
    </message>
    <message>
        <source>Print the rules as a rules file</source>
        <translation>以规则文件的格式输出规则</translation>
    </message>
    <message>
        <source>Those in force on this day</source>
        <translation>在这一天生效的规则</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Daymark can use this server.</source>
        <translation>Daymark 可以使用此服务器。</translation>
    </message>
    <message>
        <source>It holds the site %1 (%2).</source>
        <translation>其上已有场馆 %1（%2）。</translation>
    </message>
    <message>
        <source>The site is shared. Other machines can join it.</source>
        <translation>场馆已共享，其他电脑可以加入。</translation>
    </message>
    <message>
        <source>Joined %1.</source>
        <translation>已加入 %1。</translation>
    </message>
    <message>
        <source>This is the list as of the last contact. %1</source>
        <translation>以下是上次连接时的列表。%1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Last contact</source>
        <translation>上次连接</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待发送</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>redis://USER@HOST:PORT/DATABASE, rediss:// for TLS, or redis+sentinel://USER@HOST:PORT/MASTER. The password follows USER and a colon, or is in DAYMARK_REDIS_PASSWORD</source>
        <translation>redis://USER@HOST:PORT/DATABASE，使用 TLS 时为 rediss://，或 redis+sentinel://USER@HOST:PORT/MASTER。密码写在 USER 和冒号之后，或放在 DAYMARK_REDIS_PASSWORD 中</translation>
    </message>
    <message>
        <source>Try a Redis server, changing nothing</source>
        <translation>测试 Redis 服务器，不做任何更改</translation>
    </message>
    <message>
        <source>Publish this site on a Redis server, or change its address or password</source>
        <translation>将本场馆发布到 Redis 服务器，或修改其地址或密码</translation>
    </message>
    <message>
        <source>From 1 to 64. If not given, 1 on a server and 16 on a cluster</source>
        <translation>1 至 64。默认单机为 1，集群为 16</translation>
    </message>
    <message>
        <source>Fill a new data folder from a shared site</source>
        <translation>用共享场馆的数据填充新的数据文件夹</translation>
    </message>
    <message>
        <source>Its name or id, where the server has several</source>
        <translation>场馆名称或 ID（服务器上有多个场馆时）</translation>
    </message>
    <message>
        <source>Where years are retired: the archive&apos;s URL, or a backup file</source>
        <translation>有已封存年份时：归档库的 URL，或备份文件</translation>
    </message>
    <message>
        <source>As --ca, for the archive</source>
        <translation>同 --ca，用于归档库</translation>
    </message>
    <message>
        <source>Exchange all changes with the server</source>
        <translation>与服务器同步所有更改</translation>
    </message>
    <message>
        <source>Compare everything, not only what has changed</source>
        <translation>比对全部数据，而不只是有变化的部分</translation>
    </message>
    <message>
        <source>Stop sharing, and go on alone with a full copy</source>
        <translation>停止共享，保留完整副本独立运行</translation>
    </message>
    <message>
        <source>See the machines of a shared site</source>
        <translation>查看共享场馆中的各台电脑</translation>
    </message>
    <message>
        <source>Show each one&apos;s last contact, waiting changes and clock offset</source>
        <translation>显示各自的上次连接时间、待发送更改和时钟偏差</translation>
    </message>
    <message>
        <source>Take a dead machine off the list</source>
        <translation>从列表中注销已报废的电脑</translation>
    </message>
    <message>
        <source>As the list gives it</source>
        <translation>以列表中显示的为准</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Day starts</source>
        <translation>每日起始时间</translation>
    </message>
    <message>
        <source>Week starts</source>
        <translation>每周起始日</translation>
    </message>
    <message>
        <source>Rewards from</source>
        <translation>奖励起算日</translation>
    </message>
    <message>
        <source>Name search</source>
        <translation>姓名搜索</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>主题色</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Give either --rules or --preset, not both.</source>
        <translation>--rules 和 --preset 不能同时使用。</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Write it as HH:MM.</source>
        <translation>“%1”不是有效的时间。请写成 HH:MM。</translation>
    </message>
    <message>
        <source>Set up %1 in %2.</source>
        <translation>已创建 %1，位于 %2。</translation>
    </message>
    <message>
        <source>Its admin screens stay locked until “daymarkctl staff add” creates an admin.</source>
        <translation>用“daymarkctl staff add”创建管理员之前，管理界面将保持锁定。</translation>
    </message>
    <message>
        <source>What the kiosk calls the site</source>
        <translation>签到机上显示的场馆名称</translation>
    </message>
    <message>
        <source>Set up a new site</source>
        <translation>创建新场馆</translation>
    </message>
    <message>
        <source>Its IANA time zone</source>
        <translation>IANA 时区名称</translation>
    </message>
    <message>
        <source>Earlier scans count for the day before</source>
        <translation>早于此时的刷卡计入前一天</translation>
    </message>
    <message>
        <source>mon to sun; Monday unless given</source>
        <translation>mon 至 sun；默认为星期一</translation>
    </message>
    <message>
        <source>Earlier days earn nothing; today unless given</source>
        <translation>此前的日子不计奖励；默认为今天</translation>
    </message>
    <message>
        <source>The rules to start with</source>
        <translation>初始规则</translation>
    </message>
    <message>
        <source>A rules file, instead of a preset</source>
        <translation>规则文件，用以代替预设</translation>
    </message>
    <message>
        <source>Show or change the site&apos;s settings</source>
        <translation>显示或修改场馆设置</translation>
    </message>
    <message>
        <source>Show the settings</source>
        <translation>显示设置</translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation>修改设置</translation>
    </message>
    <message>
        <source>Whether the kiosk finds members by name</source>
        <translation>签到机是否允许按姓名查找会员</translation>
    </message>
    <message>
        <source>Such as 1d5fd1, or “standard”</source>
        <translation>如 1d5fd1，或“standard”</translation>
    </message>
    <message>
        <source>Added %1 as %2.</source>
        <translation>已添加 %1，角色为 %2。</translation>
    </message>
    <message>
        <source>No staff.</source>
        <translation>没有员工。</translation>
    </message>
    <message>
        <source>Changed the password of %1.</source>
        <translation>已修改 %1 的密码。</translation>
    </message>
    <message>
        <source>The role is admin or desk, not “%1”.</source>
        <translation>角色须为 admin 或 desk，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 的角色现为 %2。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>What they sign in as</source>
        <translation>登录名</translation>
    </message>
    <message>
        <source>Who may unlock the admin screens</source>
        <translation>可以进入管理界面的员工</translation>
    </message>
    <message>
        <source>Add someone; the password is asked for, piped in, or in DAYMARK_STAFF_PASSWORD</source>
        <translation>添加员工；密码可按提示输入、通过管道传入，或放在 DAYMARK_STAFF_PASSWORD 中</translation>
    </message>
    <message>
        <source>Admin unless given</source>
        <translation>默认为 admin</translation>
    </message>
    <message>
        <source>List the staff</source>
        <translation>列出员工</translation>
    </message>
    <message>
        <source>Set a new password, given as for “staff add”</source>
        <translation>设置新密码，提供方式同“staff add”</translation>
    </message>
    <message>
        <source>Change someone&apos;s role</source>
        <translation>修改员工的角色</translation>
    </message>
    <message>
        <source>admin or desk</source>
        <translation>admin 或 desk</translation>
    </message>
    <message>
        <source>Take someone off the staff, unless they are the only admin</source>
        <translation>移除员工（唯一的管理员除外）</translation>
    </message>
    <message>
        <source>%1 (longest %2)</source>
        <translation>%1（最长 %2）</translation>
    </message>
    <message>
        <source>Day streak</source>
        <translation>连续签到</translation>
    </message>
    <message>
        <source>Week streak</source>
        <translation>连续达标</translation>
    </message>
    <message>
        <source>%1 this month, %2 in all</source>
        <translation>本月 %1，累计 %2</translation>
    </message>
    <message>
        <source>Last visit</source>
        <translation>上次签到</translation>
    </message>
    <message>
        <source>%1 available (%2 earned, %3 used)</source>
        <translation>可用 %1（获得 %2，已用 %3）</translation>
    </message>
    <message>
        <source>%1, number %2, as of %3</source>
        <translation>%1（会员号 %2），截至 %3</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已签到</translation>
    </message>
    <message>
        <source>made up</source>
        <translation>已补签</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>闭馆</translation>
    </message>
    <message>
        <source>on hold</source>
        <translation>请假</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>漏签</translation>
    </message>
    <message>
        <source>* reward</source>
        <translation>* 奖励</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Show a member&apos;s streaks, points and rewards</source>
        <translation>显示会员的连续签到、积分和奖励</translation>
    </message>
    <message>
        <source>Draw a member&apos;s month</source>
        <translation>显示会员的月历</translation>
    </message>
    <message>
        <source>This month unless given</source>
        <translation>默认为本月</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>场馆</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>签到人数</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>local</source>
        <translation>单机</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>online</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>offline. %1</source>
        <translation>离线。%1</translation>
    </message>
    <message>
        <source>Changes waiting</source>
        <translation>待发送的更改</translation>
    </message>
    <message>
        <source>Catching up</source>
        <translation>正在补齐</translation>
    </message>
    <message>
        <source>run “daymarkctl sync” to finish</source>
        <translation>运行“daymarkctl sync”以完成</translation>
    </message>
    <message>
        <source>Show how the site and its sync are doing</source>
        <translation>显示场馆及同步状态</translation>
    </message>
    <message>
        <source>Forget the warnings about keys that were mended</source>
        <translation>清除有关已修复键的警告</translation>
    </message>
    <message numerus="yes">
        <source>Added %n visit(s).</source>
        <translation>
            <numerusform>已补录 %n 次签到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) had one already.</source>
        <translation>
            <numerusform>%n 天原本已有签到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Voided %n visit(s) on %1.</source>
        <translation>
            <numerusform>已作废 %1 的 %n 次签到。</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no visit on %1.</source>
        <translation>%1 没有签到记录。</translation>
    </message>
    <message>
        <source>Correct a member&apos;s visits</source>
        <translation>更正会员的签到记录</translation>
    </message>
    <message>
        <source>Add visits that were not scanned</source>
        <translation>补录未刷卡的签到</translation>
    </message>
    <message>
        <source>Take back visits</source>
        <translation>作废签到</translation>
    </message>
    <message>
        <source>No year is retired.</source>
        <translation>没有已封存的年份。</translation>
    </message>
    <message>
        <source>The visits up to %1 are retired from the server. This machine has them all.</source>
        <translation>截至 %1 的签到记录已封存并移出服务器。本机有完整副本。</translation>
    </message>
    <message>
        <source>“%1” is not a year that is over, such as %2.</source>
        <translation>“%1”不是已结束的年份（如 %2）。</translation>
    </message>
    <message>
        <source>Retired the years up to %1 from the server</source>
        <translation>封存了服务器上 %1 年及以前的签到记录</translation>
    </message>
    <message>
        <source>The years are retired, but still take up room on the server. Run this again. %1</source>
        <translation>这些年份已封存，但仍占用服务器空间。请再运行一次。%1</translation>
    </message>
    <message>
        <source>The certificate of the CA that signed MySQL&apos;s</source>
        <translation>签发 MySQL 证书的 CA 的证书</translation>
    </message>
    <message>
        <source>Free the Redis server of old visits</source>
        <translation>将旧签到记录移出 Redis 服务器</translation>
    </message>
    <message>
        <source>Say which years are retired, and whether this machine has them</source>
        <translation>显示哪些年份已封存，以及本机是否有其数据</translation>
    </message>
    <message>
        <source>Archive the visits up to a year&apos;s end, and drop them from Redis</source>
        <translation>归档截至某年年底的签到记录，并从 Redis 中移除</translation>
    </message>
    <message>
        <source>The last year to go</source>
        <translation>要封存的最后一年</translation>
    </message>
    <message>
        <source>The site&apos;s MySQL archive</source>
        <translation>场馆的 MySQL 归档库</translation>
    </message>
    <message>
        <source>Give this machine the retired years that it missed</source>
        <translation>为本机补齐缺少的已封存年份</translation>
    </message>
    <message>
        <source>The archive&apos;s URL, or a backup file</source>
        <translation>归档库的 URL，或备份文件</translation>
    </message>
    <message>
        <source>If the clock is right, run “daymarkctl clock confirm”.</source>
        <translation>如果时钟无误，请运行“daymarkctl clock confirm”。</translation>
    </message>
    <message>
        <source>The option is --encoding NAME.</source>
        <translation>对应选项为 --encoding NAME。</translation>
    </message>
    <message>
        <source>The option is --date-order dmy or --date-order mdy.</source>
        <translation>对应选项为 --date-order dmy 或 --date-order mdy。</translation>
    </message>
    <message>
        <source>The options are --present MARK and --absent MARK.</source>
        <translation>对应选项为 --present MARK 和 --absent MARK。</translation>
    </message>
    <message>
        <source>The option is --month YYYY-MM.</source>
        <translation>对应选项为 --month YYYY-MM。</translation>
    </message>
    <message>
        <source>The option is --days-from-1.</source>
        <translation>对应选项为 --days-from-1。</translation>
    </message>
    <message>
        <source>The option is --map FIELD=HEADER, as in --map name=Pupil.</source>
        <translation>对应选项为 --map FIELD=HEADER，如 --map name=学员。</translation>
    </message>
    <message>
        <source>Save nothing, and tell what it would do to members</source>
        <translation>不保存，只说明对会员的影响</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>%1 from “%2”</source>
        <translation>%1 取自“%2”</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>读取的列：%1。</translation>
    </message>
    <message>
        <source>Visits from %1 to %2. Members: %3, of whom new: %4.</source>
        <translation>%1 至 %2 的签到记录。会员 %3 人，其中新会员 %4 人。</translation>
    </message>
    <message>
        <source>Absences and check-outs left out: %1.</source>
        <translation>已略去缺勤和签退记录：%1 条。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Skipped, but not listed: %1.</source>
        <translation>已跳过但未列出：%1 条。</translation>
    </message>
    <message>
        <source>%1 added, %2 updated, %3 unchanged, %4 skipped.</source>
        <translation>新增 %1，更新 %2，未变 %3，跳过 %4。</translation>
    </message>
    <message>
        <source>The line is too long, or is not UTF-8 text.</source>
        <translation>该行过长，或不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>The same again: </source>
        <translation>再输入一次：</translation>
    </message>
    <message>
        <source>The two differ. Try again.</source>
        <translation>两次输入不一致，请重试。</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>无法读取标准输入：%1。</translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>密码：</translation>
    </message>
    <message>
        <source>No password was given. Send it as a line of standard input, or set DAYMARK_STAFF_PASSWORD.</source>
        <translation>未提供密码。请通过标准输入传入一行，或设置 DAYMARK_STAFF_PASSWORD。</translation>
    </message>
    <message>
        <source>PIN: </source>
        <translation>PIN 码：</translation>
    </message>
    <message>
        <source>No PIN was given. Send it as a line of standard input.</source>
        <translation>未提供 PIN 码。请通过标准输入传入一行。</translation>
    </message>
    <message>
        <source>The change was saved, but standard output could not be written.</source>
        <translation>更改已保存，但无法写入标准输出。</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 运行失败：%2。</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>“%1”不是以下取值之一：%2</translation>
    </message>
    <message>
        <source>The site&apos;s data folder, if not the usual one</source>
        <translation>场馆的数据文件夹（不使用默认位置时）</translation>
    </message>
    <message>
        <source>Answer in JSON</source>
        <translation>以 JSON 格式输出</translation>
    </message>
    <message>
        <source>Daymark without a display: check-ins, streaks and rewards.</source>
        <translation>Daymark 命令行：签到、连续签到和奖励。</translation>
    </message>
    <message>
        <source>%1. See “%2 --help”.</source>
        <translation>%1。参见“%2 --help”。</translation>
    </message>
    <message>
        <source>Name a command: %1</source>
        <translation>请指定命令：%1</translation>
    </message>
    <message>
        <source>--data takes one folder</source>
        <translation>--data 只接受一个文件夹</translation>
    </message>
    <message>
        <source>%1 may be given only once</source>
        <translation>%1 只能指定一次</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Set the terminal to UTF-8.</source>
        <translation>“%1”不是 UTF-8 文本。请将终端设为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, so it is no rules file.</source>
        <translation>%1 超过 1 MiB，不是规则文件。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 was already checked in on %2. Streak %3, points %4.</source>
        <translation>%1 在 %2 已签到过。连续签到 %3，积分 %4。</translation>
    </message>
    <message>
        <source>%1 checked in on %2. Streak %3, points %4.</source>
        <translation>%1 于 %2 签到成功。连续签到 %3，积分 %4。</translation>
    </message>
    <message>
        <source>Earned: %1.</source>
        <translation>获得：%1。</translation>
    </message>
    <message>
        <source>The scan of %1 is saved, but has no date while the clock looks wrong. See “daymarkctl clock status”.</source>
        <translation>%1 的刷卡记录已保存，但时钟似乎有误，暂无日期。参见“daymarkctl clock status”。</translation>
    </message>
    <message>
        <source>%1 checked in on %2. This machine shows no streak while it lacks the retired years. See “daymarkctl status”.</source>
        <translation>%1 于 %2 签到成功。本机缺少已封存年份的数据，暂不显示连续签到。参见“daymarkctl status”。</translation>
    </message>
    <message>
        <source>No member has the number or badge “%1”. Check it against the member list.</source>
        <translation>没有会员使用会员号或卡号“%1”。请对照会员列表核对。</translation>
    </message>
    <message>
        <source>“%1” is not checked in: please see the desk. Staff can let them in with --let-in.</source>
        <translation>“%1”未能签到：请联系前台。员工可用 --let-in 放行。</translation>
    </message>
    <message>
        <source>More than one member has the number or badge “%1”. Give one of them another, or merge them.</source>
        <translation>多名会员使用会员号或卡号“%1”。请为其中一人更换，或将其合并。</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>无人。</translation>
    </message>
    <message>
        <source>… and %1 more. Raise --limit to see them.</source>
        <translation>……另有 %1 条。调大 --limit 即可查看。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 行写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>daymarkctl: An erased member is still in some backups, which will be tried again. No restore brings them back. %1</source>
        <translation>daymarkctl：部分备份中仍有已彻底删除的会员，稍后会再次清除。恢复备份不会找回这些会员。%1</translation>
    </message>
    <message>
        <source>The newest good backup (%1) comes back with: daymarkctl --data &apos;%2&apos; restore &apos;%3&apos;</source>
        <translation>恢复最新的完好备份（%1），请运行：daymarkctl --data &apos;%2&apos; restore &apos;%3&apos;</translation>
    </message>
    <message>
        <source>This program is only for daymarkctl to run.</source>
        <translation>此程序仅供 daymarkctl 调用。</translation>
    </message>
    <message>
        <source>No folder for the demo can be made in %1: %2</source>
        <translation>无法在 %1 中创建演示文件夹：%2</translation>
    </message>
    <message>
        <source>This is a demo. Try these numbers:</source>
        <translation>这是演示，可以试试这些会员号：</translation>
    </message>
    <message>
        <source>The staff password is %1</source>
        <translation>员工密码是 %1</translation>
    </message>
    <message>
        <source>daymark: %1
See “daymark --help”.</source>
        <translation>daymark：%1
参见“daymark --help”。</translation>
    </message>
    <message>
        <source>Keep the site in &lt;DIR&gt; instead of %1.</source>
        <translation>将场馆数据保存在 &lt;DIR&gt;，而不是 %1。</translation>
    </message>
    <message>
        <source>Fill the screen. Only a staff password leaves it.</source>
        <translation>全屏运行，须输入员工密码才能退出。</translation>
    </message>
    <message>
        <source>Open a throwaway site with made-up members.</source>
        <translation>打开一个带虚构会员的临时场馆。</translation>
    </message>
    <message>
        <source>light or dark, instead of the one last chosen.</source>
        <translation>light 或 dark，代替上次的选择。</translation>
    </message>
    <message>
        <source>en or zh_CN, instead of the one last chosen.</source>
        <translation>en 或 zh_CN，代替上次的选择。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>A check-in kiosk with streaks and rewards.</source>
        <translation>带连续签到和奖励的签到机。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>无法识别的参数“%1”。</translation>
    </message>
    <message>
        <source>--data needs the name of a folder.</source>
        <translation>--data 须指定文件夹。</translation>
    </message>
    <message>
        <source>The theme is light or dark, not “%1”.</source>
        <translation>主题须为 light 或 dark，而不是“%1”。</translation>
    </message>
    <message>
        <source>The language is en or zh_CN, not “%1”.</source>
        <translation>语言须为 en 或 zh_CN，而不是“%1”。</translation>
    </message>
    <message>
        <source>No admin had that password when the backup was made.</source>
        <translation>制作该备份时，没有管理员使用此密码。</translation>
    </message>
    <message>
        <source>Saved a backup to a file</source>
        <translation>将备份保存到了文件</translation>
    </message>
    <message>
        <source>Stopped copying backups to a second folder</source>
        <translation>停止了向备用文件夹复制备份</translation>
    </message>
    <message>
        <source>Chose a second folder for backups</source>
        <translation>为备份选择了备用文件夹</translation>
    </message>
    <message>
        <source>The database is whole. %1</source>
        <translation>数据库完好。%1</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>故障恢复</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %Ln member(s)</source>
        <translation>
            <numerusform>%1，%2，%Ln 名会员</numerusform>
        </translation>
    </message>
    <message>
        <source>Merged the backup into the shared site: %1. Every later change stands.</source>
        <translation>已将备份合并到共享场馆：%1。此后的更改均保留。</translation>
    </message>
    <message>
        <source>Restored the backup: %1.</source>
        <translation>已恢复备份：%1。</translation>
    </message>
    <message>
        <source>The site is shared through %1, and catches up at the next sync. A backup holds no Redis password: on a new machine, enter it again.</source>
        <translation>场馆通过 %1 共享，将在下次同步时补齐。备份不含 Redis 密码，在新电脑上需重新输入。</translation>
    </message>
    <message>
        <source>What was here before is kept in %1.</source>
        <translation>原有数据保存在 %1。</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>导入前</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>恢复前</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>升级前</translation>
    </message>
    <message>
        <source>This data folder has no good backup.</source>
        <translation>此数据文件夹没有完好的备份。</translation>
    </message>
    <message>
        <source>The disk is nearly full</source>
        <translation>磁盘快满了</translation>
    </message>
    <message>
        <source>This machine&apos;s disk has %1 left. Make that %2 or more, or backups and then check-ins will stop.</source>
        <translation>本机磁盘仅剩 %1。请清理到 %2 以上，否则备份会停止，随后签到也会停止。</translation>
    </message>
    <message>
        <source>Backups have stopped</source>
        <translation>备份已停止</translation>
    </message>
    <message>
        <source>The last backup failed. %1</source>
        <translation>上次备份失败。%1</translation>
    </message>
    <message>
        <source>The newest backup is from %1. Make one now.</source>
        <translation>最新的备份还是 %1 的。请立即备份。</translation>
    </message>
    <message>
        <source>Backups do not reach the second folder</source>
        <translation>备份未能复制到备用文件夹</translation>
    </message>
    <message>
        <source>A damaged database may hold erased members</source>
        <translation>损坏的数据库中可能留有已彻底删除的会员</translation>
    </message>
    <message>
        <source>Nobody can be erased from the damaged database that was set aside in %1. Delete it once nothing is to be rescued from it.</source>
        <translation>损坏的数据库已移至 %1，无法从中彻底删除会员。确认无需再抢救数据后，请删除该数据库。</translation>
    </message>
    <message>
        <source>There is no second folder. If this machine&apos;s disk dies, so do the backups.</source>
        <translation>尚未设置备用文件夹。一旦本机磁盘损坏，备份也会丢失。</translation>
    </message>
    <message>
        <source>The second folder is on the same disk as the data. If that disk dies, so do the backups.</source>
        <translation>备用文件夹与数据在同一块磁盘上。一旦该磁盘损坏，备份也会丢失。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as YYYY-MM-DD.</source>
        <translation>“%1”不是有效的日期。请写成 YYYY-MM-DD。</translation>
    </message>
    <message>
        <source>%1 is outside the years 1970 to 2199.</source>
        <translation>%1 不在 1970 至 2199 年之间。</translation>
    </message>
    <message>
        <source>The range %1 ends before it starts. Put the earlier date first.</source>
        <translation>范围 %1 的结束早于开始。请将较早的日期写在前面。</translation>
    </message>
    <message>
        <source>“%1” is not a weekday. Use mon, tue, wed, thu, fri, sat or sun.</source>
        <translation>“%1”不是有效的星期。请使用 mon、tue、wed、thu、fri、sat 或 sun。</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>This and the next six are date formats, as QLocale reads them.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>MMM</source>
        <translation>M月</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n earlier day(s)</source>
        <translation>
            <numerusform>%1 及更早的 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough free memory to protect the password.</source>
        <translation>可用内存不足，无法加密密码。</translation>
    </message>
    <message>
        <source>That month has not begun. Choose this one or an earlier one.</source>
        <translation>该月尚未开始。请选择本月或更早的月份。</translation>
    </message>
    <message>
        <source>There are no members to make cards for.</source>
        <translation>没有可制卡的会员。</translation>
    </message>
    <message>
        <source>Nobody is in a group called “%1”. Check it against the member list.</source>
        <translation>分组“%1”中没有会员。请对照会员列表核对。</translation>
    </message>
    <message>
        <source>One file holds at most %L1 cards. Make them a group at a time.</source>
        <translation>一个文件最多包含 %L1 张卡。请按分组分批制作。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Exported the members</source>
        <translation>导出了会员</translation>
    </message>
    <message>
        <source>Exported the visits</source>
        <translation>导出了签到记录</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>已冲正</translation>
    </message>
    <message>
        <source>Exported the ledger</source>
        <translation>导出了台账</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check the folder and its free space.</source>
        <translation>无法写入 %1：%2。请检查文件夹及其剩余空间。</translation>
    </message>
    <message>
        <source>“%1” belongs to %2, but this row is about %3.</source>
        <translation>“%1”属于 %2，但此行是 %3 的记录。</translation>
    </message>
    <message>
        <source>This row does not say who came.</source>
        <translation>此行未注明是谁签到。</translation>
    </message>
    <message>
        <source>More than one member has the address %1. Add a number to say who is meant.</source>
        <translation>多名会员使用邮箱 %1。请加上会员号以区分。</translation>
    </message>
    <message>
        <source>More than one person is called “%1”. Add a number to say who is meant.</source>
        <translation>有多人名叫“%1”。请加上会员号以区分。</translation>
    </message>
    <message>
        <source>“%1” is not a member. Import the roster first, or have unknown people added.</source>
        <translation>“%1”不是会员。请先导入名册，或选择添加未登记的人。</translation>
    </message>
    <message>
        <source>“%1” is a head count, not a member.</source>
        <translation>“%1”是人数统计，不是会员。</translation>
    </message>
    <message>
        <source>With a key for each day, bits stand for members, so there are no days to count from 1.</source>
        <translation>每天一个键时，各位代表会员，因此不存在从 1 起算的日期。</translation>
    </message>
    <message>
        <source>Keys that start with “daymark:” belong to shared sites. Choose another prefix.</source>
        <translation>以“daymark:”开头的键属于共享场馆。请换一个前缀。</translation>
    </message>
    <message>
        <source>Exported the visits to Redis</source>
        <translation>将签到记录导出到了 Redis</translation>
    </message>
    <message>
        <source>Visits written: %L1. There already: %L2.</source>
        <translation>已写入签到 %L1 次，原已存在 %L2 次。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln member(s), since a bit&apos;s place must be a plain number: %1</source>
        <translation>
            <numerusform>已略去 %Ln 名会员，因为位的序号必须是纯数字：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>A spreadsheet has rounded “%1”, and its digits are lost. Format that column as text and export it again.</source>
        <translation>“%1”已被电子表格四舍五入，部分数字丢失。请将该列设为文本格式后重新导出。</translation>
    </message>
    <message>
        <source>This row has more cells than the header, so its columns may have slipped. Put quotes around a cell that contains the separator.</source>
        <translation>此行的单元格多于表头，各列可能已错位。请给含有分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>This row is a total, not a member.</source>
        <translation>此行是合计，不是会员。</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows. Split it into smaller files.</source>
        <translation>%1 超过 %2 行。请拆分成较小的文件。</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>到期日</translation>
    </message>
    <message>
        <source>Opening points</source>
        <translation>初始积分</translation>
    </message>
    <message>
        <source>Present or absent</source>
        <translation>出勤或缺勤</translation>
    </message>
    <message>
        <source>“%1” is not a field. The fields are: %2.</source>
        <translation>“%1”不是字段。可用字段：%2。</translation>
    </message>
    <message>
        <source>No column is headed “%1”. The headings are: %2.</source>
        <translation>没有标题为“%1”的列。现有标题：%2。</translation>
    </message>
    <message>
        <source>“%1” has the day first, but “%2” the month. Say which order is right.</source>
        <translation>“%1”是日在前，而“%2”是月在前。请指明正确的顺序。</translation>
    </message>
    <message>
        <source>Dates such as “%1” can be read with the day or the month first. Say which order is right.</source>
        <translation>“%1”这样的日期既可能日在前，也可能月在前。请指明正确的顺序。</translation>
    </message>
    <message>
        <source>The heading “%1” is not a whole date. Say which month that column is in.</source>
        <translation>标题“%1”不是完整的日期。请指明该列所在的月份。</translation>
    </message>
    <message>
        <source>A newer version of Daymark has imported here. Use that version to undo an import.</source>
        <translation>较新版本的 Daymark 曾在此导入数据。请用该版本撤销导入。</translation>
    </message>
    <message>
        <source>No column of %1 is headed as the date of a visit. Say which one holds it. Line %2 has: %3.</source>
        <translation>%1 中没有标题为签到日期的列。请指明日期在哪一列。第 %2 行的内容：%3。</translation>
    </message>
    <message>
        <source>No column of %1 is headed as a member&apos;s number, badge, e-mail or name. Say which one tells who came. Line %2 has: %3.</source>
        <translation>%1 中没有标题为会员号、卡号、邮箱或姓名的列。请指明哪一列表示签到人。第 %2 行的内容：%3。</translation>
    </message>
    <message>
        <source>Imported members: %1 added, %2 updated</source>
        <translation>导入了会员：新增 %1，更新 %2</translation>
    </message>
    <message>
        <source>Line %1 has “%2” too. A number or badge is one person&apos;s.</source>
        <translation>第 %1 行也有“%2”。一个会员号或卡号只能属于一个人。</translation>
    </message>
    <message>
        <source>One import takes up to %L1 people and %L2 visits. Split it into smaller ones.</source>
        <translation>一次最多导入 %L1 人和 %L2 次签到。请分批导入。</translation>
    </message>
    <message>
        <source>Staff have voided the visit of %1 on %2, and it stays void.</source>
        <translation>员工已作废 %1 在 %2 的签到，该记录保持作废。</translation>
    </message>
    <message>
        <source>The members changed while the visits were being read, so nothing was imported. Import them again.</source>
        <translation>读取签到记录期间会员资料有变动，因此未导入任何内容。请重新导入。</translation>
    </message>
    <message>
        <source>Imported visits: %1 added</source>
        <translation>导入了签到记录：新增 %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>This row has no date.</source>
        <translation>此行没有日期。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it like 2026-12-31.</source>
        <translation>“%1”不是有效的日期。请写成 2026-12-31 的形式。</translation>
    </message>
    <message>
        <source>The column “%1” is marked, but there is no such day.</source>
        <translation>“%1”列有标记，但这一天并不存在。</translation>
    </message>
    <message>
        <source>Say whether each of these marks means a visit: %1.</source>
        <translation>请指明以下各标记是否表示已签到：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a status. Use active, expired, suspended or archived, or leave that column out.</source>
        <translation>“%1”不是有效的状态。请使用“正常”“过期”“停用”或“归档”，或不导入该列。</translation>
    </message>
    <message>
        <source>The expiry “%1” is not a date. Write it like 2026-12-31.</source>
        <translation>到期日“%1”不是有效的日期。请写成 2026-12-31 的形式。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>“%1” could be one badge or several. Remove the commas, or put a space after each.</source>
        <translation>“%1”可能是一个卡号，也可能是多个。请去掉逗号，或在每个逗号后加空格。</translation>
    </message>
    <message>
        <source>No column of %1 is headed as the members&apos; names. Say which one holds them, or add a header row. Line %2 has: %3.</source>
        <translation>%1 中没有标题为会员姓名的列。请指明姓名在哪一列，或添加表头。第 %2 行的内容：%3。</translation>
    </message>
    <message>
        <source>The points “%1” cannot be used. %2</source>
        <translation>积分“%1”无法使用。%2</translation>
    </message>
    <message>
        <source>Line %1 is about the same member. Give each person a number of their own.</source>
        <translation>第 %1 行是同一名会员。请给每人各自的会员号。</translation>
    </message>
    <message>
        <source>This row has neither a name nor a number.</source>
        <translation>此行既没有姓名，也没有会员号。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” too. If they are two people, give each a number.</source>
        <translation>第 %1 行也有“%2”。如果是两个人，请分别填写会员号。</translation>
    </message>
    <message>
        <source>Line %1 has the number “%2” too. Give each person their own.</source>
        <translation>第 %1 行也使用会员号“%2”。请给每人各自的会员号。</translation>
    </message>
    <message>
        <source>Number %1 is %2 here, but %3 in the file. Correct the number, or rename the member first.</source>
        <translation>会员号 %1 在本场馆是 %2，在文件中却是 %3。请更正会员号，或先修改该会员的姓名。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>The import was undone</source>
        <translation>导入已撤销</translation>
    </message>
    <message>
        <source>That is no longer the latest import, so nothing was undone.</source>
        <translation>这已不是最近一次导入，因此未撤销任何内容。</translation>
    </message>
    <message>
        <source>Undid “%1”</source>
        <translation>撤销了“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Took back %Ln visit(s).</source>
        <translation>
            <numerusform>已撤回 %Ln 次签到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln member(s).</source>
        <translation>
            <numerusform>已移除 %Ln 名会员。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored the details of %Ln member(s).</source>
        <translation>
            <numerusform>已还原 %Ln 名会员的资料。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln visit(s) that really happened.</source>
        <translation>
            <numerusform>保留了 %Ln 次实际发生的签到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln new member(s) who came or changed since.</source>
        <translation>
            <numerusform>保留了 %Ln 名此后有签到或变动的新会员。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln detail(s) that staff edited since.</source>
        <translation>
            <numerusform>保留了 %Ln 项员工此后修改过的资料。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scan the card once, with the reader that is to be set up.</source>
        <translation>请用要设置的读卡器刷一次卡。</translation>
    </message>
    <message>
        <source>The reader sent “%1”, which is not “%2” under any keyboard layout. Check that it is the right card. If the reader sends another number than the card shows, give the member that number as a badge.</source>
        <translation>读卡器输出了“%1”，在任何键盘布局下都不是“%2”。请确认没有拿错卡。如果读卡器输出的号码与卡面不同，请将该号码添加为会员的卡号。</translation>
    </message>
    <message>
        <source>“%1” can be read in more than one way. Use a card with a longer code.</source>
        <translation>“%1”有多种解读方式。请换一张号码更长的卡。</translation>
    </message>
    <message>
        <source>Scans are taken just as the reader sends them.</source>
        <translation>刷卡内容按读卡器的输出原样接收。</translation>
    </message>
    <message>
        <source>“%1” is dropped from the start of a scan.</source>
        <translation>将去掉刷卡内容开头的“%1”。</translation>
    </message>
    <message>
        <source>“%1” is dropped from the end of a scan.</source>
        <translation>将去掉刷卡内容末尾的“%1”。</translation>
    </message>
    <message>
        <source>The keyboard layout is corrected: %1.</source>
        <translation>已校正键盘布局：%1。</translation>
    </message>
    <message>
        <source>That card is %1&apos;s. Scan the card of %2.</source>
        <translation>这是 %1 的卡。请刷 %2 的卡。</translation>
    </message>
    <message>
        <source>Set up the badge reader</source>
        <translation>设置了读卡器</translation>
    </message>
    <message>
        <source>Reset the badge reader</source>
        <translation>重置了读卡器</translation>
    </message>
    <message>
        <source>Week from</source>
        <translation>周起始日</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>刷卡</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>输入号码</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>员工</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到馆记录</translation>
    </message>
    <message>
        <source>Points earned</source>
        <translation>获得积分</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连续签到</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近一次</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Visits in 8 weeks</source>
        <translation>8 周次数</translation>
    </message>
    <message>
        <source>A report needs a range that ends no earlier than it starts, within the years 1970 to 2199.</source>
        <translation>报表的日期范围须在 1970 至 2199 年之间，且结束不早于开始。</translation>
    </message>
    <message>
        <source>Make-up card</source>
        <translation>补签卡</translation>
    </message>
    <message>
        <source>Coupon</source>
        <translation>优惠券</translation>
    </message>
    <message>
        <source>Guest pass</source>
        <translation>亲友体验券</translation>
    </message>
    <message>
        <source>Smoothie</source>
        <translation>果昔</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>T 恤</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>奖品</translation>
    </message>
    <message>
        <source>“%1” takes whole numbers from %2 to %3, not %4.</source>
        <translation>“%1”须为 %2 至 %3 之间的整数，而不是 %4。</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, of at most %2 items.</source>
        <translation>“%1”须为方括号括起的列表，最多 %2 项。</translation>
    </message>
    <message>
        <source>The reward %1 needs an “id” and a “name”, both text.</source>
        <translation>奖励 %1 须有“id”和“name”，且均为文本。</translation>
    </message>
    <message>
        <source>The id or name of the reward %1 is too long.</source>
        <translation>奖励 %1 的 id 或 name 过长。</translation>
    </message>
    <message>
        <source>The reward %1 needs exactly one of dayStreak, weekStreak, monthVisits, totalVisits and price, and no other key.</source>
        <translation>奖励 %1 须有且只有 dayStreak、weekStreak、monthVisits、totalVisits、price 中的一项，不能有其他键。</translation>
    </message>
    <message>
        <source>“%1” is not a rule. The rules are closedWeekdays, weeklyGoal, pointsLadder, makeUpWithinDays and rewards.</source>
        <translation>“%1”不是规则项。规则项有 closedWeekdays、weeklyGoal、pointsLadder、makeUpWithinDays 和 rewards。</translation>
    </message>
    <message>
        <source>“pointsLadder” needs at least one step. Use [0] for no points.</source>
        <translation>“pointsLadder”至少需要一级。不给积分请写 [0]。</translation>
    </message>
    <message>
        <source>Two rewards have the id “%1”. Give each its own.</source>
        <translation>两个奖励的 id 都是“%1”。请分别设置。</translation>
    </message>
    <message>
        <source>The rules are not valid JSON: %1, near line %2.</source>
        <translation>规则不是有效的 JSON：%1，位于第 %2 行附近。</translation>
    </message>
    <message>
        <source>The rules must be one JSON object, in { }.</source>
        <translation>规则须为一个用 { } 括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3</source>
        <translation>%1：%2 改为 %3</translation>
    </message>
    <message>
        <source>reward %1</source>
        <translation>奖励 %1</translation>
    </message>
    <message>
        <source>reward %1: removed</source>
        <translation>奖励 %1：已移除</translation>
    </message>
    <message>
        <source>reward %1: added as %2</source>
        <translation>奖励 %1：新增为 %2</translation>
    </message>
    <message numerus="yes">
        <source>every %n day(s) of a streak</source>
        <translation>
            <numerusform>每连续签到 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>every %n week(s) of a streak</source>
        <translation>
            <numerusform>每连续达标 %n 周</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at %n visit(s) in a month</source>
        <translation>
            <numerusform>单月签到满 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at %n visit(s) in all</source>
        <translation>
            <numerusform>累计签到满 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>for %n point(s)</source>
        <translation>
            <numerusform>%n 积分兑换</numerusform>
        </translation>
    </message>
    <message>
        <source>Give whole numbers with commas between them, such as 1, 2, 3, or 0 for no points.</source>
        <translation>请填写整数并用逗号分隔，如 1, 2, 3；不给积分请填 0。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>Closed weekdays</source>
        <translation>每周闭馆日</translation>
    </message>
    <message>
        <source>Visits a week</source>
        <translation>每周目标次数</translation>
    </message>
    <message>
        <source>Points ladder</source>
        <translation>积分阶梯</translation>
    </message>
    <message>
        <source>Days that a make-up reaches back</source>
        <translation>可补签的天数</translation>
    </message>
    <message>
        <source>Reward removed: %1. Those already earned stay.</source>
        <translation>移除奖励：%1。已获得的仍保留。</translation>
    </message>
    <message>
        <source>New reward: %1</source>
        <translation>新增奖励：%1</translation>
    </message>
    <message>
        <source>“%1” is not a date and time. Write it as 2026-03-09T07:42:00, with Z or an offset unless it is the site&apos;s local time.</source>
        <translation>“%1”不是有效的日期和时间。请写成 2026-03-09T07:42:00；如非场馆当地时间，请加上 Z 或时区偏移。</translation>
    </message>
    <message>
        <source>The site&apos;s clocks skipped %1. Add an offset to it.</source>
        <translation>场馆所在时区因调时跳过了 %1。请加上时区偏移。</translation>
    </message>
    <message>
        <source>“%1” is not a time zone. Use an IANA name such as America/New_York or Asia/Shanghai.</source>
        <translation>“%1”不是有效的时区。请使用 IANA 名称，如 Asia/Shanghai 或 America/New_York。</translation>
    </message>
    <message>
        <source>Bought: %1</source>
        <translation>兑换：%1</translation>
    </message>
    <message>
        <source>Handed over: %1</source>
        <translation>发放：%1</translation>
    </message>
    <message>
        <source>Used a card on %1</source>
        <translation>用补签卡补签 %1</translation>
    </message>
    <message>
        <source>Granted: %1</source>
        <translation>赠送：%1</translation>
    </message>
    <message>
        <source>Adjusted: %1</source>
        <translation>调整：%1</translation>
    </message>
    <message>
        <source>an entry</source>
        <translation>一条记录</translation>
    </message>
    <message>
        <source>Visit, day %1 of a streak</source>
        <translation>签到，连续第 %1 天</translation>
    </message>
    <message>
        <source>Made up, day %1 of a streak</source>
        <translation>补签，连续第 %1 天</translation>
    </message>
    <message>
        <source>Earned: %1</source>
        <translation>获得：%1</translation>
    </message>
    <message>
        <source>Reversed “%1”: %2</source>
        <translation>冲正“%1”：%2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1-day streak</source>
        <translation>连续签到 %1 天</translation>
    </message>
    <message>
        <source>No day streak</source>
        <translation>暂无连续签到</translation>
    </message>
    <message>
        <source>Running since %1.</source>
        <translation>自 %1 起。</translation>
    </message>
    <message>
        <source>Excused, closed: %1.</source>
        <translation>闭馆免签：%1。</translation>
    </message>
    <message>
        <source>Excused, on hold: %1.</source>
        <translation>请假免签：%1。</translation>
    </message>
    <message>
        <source>Made up: %1.</source>
        <translation>已补签：%1。</translation>
    </message>
    <message>
        <source>Missing %1 broke a streak of %2.</source>
        <translation>%1 漏签，中断了连续 %2 天的记录。</translation>
    </message>
    <message numerus="yes">
        <source>Missing %1 broke a streak of %2, and %n more day(s) went by.</source>
        <translation>
            <numerusform>%1 漏签，中断了连续 %2 天的记录，之后又过了 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>It starts with the first visit.</source>
        <translation>从首次签到开始计算。</translation>
    </message>
    <message>
        <source>%1-week streak</source>
        <translation>连续达标 %1 周</translation>
    </message>
    <message>
        <source>No week streak</source>
        <translation>暂无连续达标</translation>
    </message>
    <message>
        <source>This week is excused.</source>
        <translation>本周免签。</translation>
    </message>
    <message numerus="yes">
        <source>This week: %n visit(s), of %1 needed.</source>
        <translation>
            <numerusform>本周已签到 %n 次，目标 %1 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The week of %1 broke a streak of %2, with %n visit(s) of %3.</source>
        <translation>
            <numerusform>%1 那一周只签到 %n 次（目标 %3 次），中断了连续 %2 周的记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>kiosk %1</source>
        <translation>签到机 %1</translation>
    </message>
    <message>
        <source>Changed the server&apos;s login: %1</source>
        <translation>修改了服务器登录信息：%1</translation>
    </message>
    <message>
        <source>Shared the site through %1</source>
        <translation>通过 %1 共享了场馆</translation>
    </message>
    <message>
        <source>Left the shared site</source>
        <translation>退出了共享场馆</translation>
    </message>
    <message>
        <source>Retired the kiosk %1</source>
        <translation>注销了签到机 %1</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>准确</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小时</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>快 %1</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>That member no longer exists.</source>
        <translation>该会员已不存在。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>“%1” is not a status. Use one of: %2.</source>
        <translation>“%1”不是有效的状态。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>The visits up to %1 are retired from the server, and this machine may not have them all, so it shows no streaks or balances. Give it the archive or a backup with “daymarkctl years fetch”.</source>
        <translation>截至 %1 的签到记录已封存并移出服务器，本机的数据可能不全，因此不显示连续签到和余额。请用“daymarkctl years fetch”从归档库或备份补齐。</translation>
    </message>
    <message>
        <source>This machine does not know the site&apos;s time zone, “%1”. Install or update its time zone data.</source>
        <translation>本机无法识别场馆的时区“%1”。请安装或更新时区数据。</translation>
    </message>
    <message>
        <source>The site&apos;s settings are missing.</source>
        <translation>场馆设置已丢失。</translation>
    </message>
    <message>
        <source>The record “%1” of %2 is malformed.</source>
        <translation>%2 的记录“%1”格式有误。</translation>
    </message>
    <message>
        <source>There is nothing to remove on %1.</source>
        <translation>%1 没有可取消的内容。</translation>
    </message>
    <message>
        <source>Added a closure</source>
        <translation>添加了闭馆日</translation>
    </message>
    <message>
        <source>Removed a closure</source>
        <translation>取消了闭馆日</translation>
    </message>
    <message>
        <source>Added a hold</source>
        <translation>添加了请假</translation>
    </message>
    <message>
        <source>Removed a hold</source>
        <translation>取消了请假</translation>
    </message>
    <message>
        <source>Checked the member in</source>
        <translation>为会员签到</translation>
    </message>
    <message>
        <source>Let the member in</source>
        <translation>为会员放行</translation>
    </message>
    <message>
        <source>Someone has changed this since, so it stays as it is now.</source>
        <translation>此后已有人修改过，因此保持现状。</translation>
    </message>
    <message>
        <source>The member has checked in since, so the visit stays.</source>
        <translation>该会员此后已签到，因此保留这次签到。</translation>
    </message>
    <message>
        <source>Redid “%1”</source>
        <translation>重做了“%1”</translation>
    </message>
    <message>
        <source>“%1” is not among the unknown badges. Someone may have settled it.</source>
        <translation>“%1”不在未登记的卡中，可能已有人处理。</translation>
    </message>
    <message>
        <source>Assigned an unknown badge</source>
        <translation>分配了未登记的卡</translation>
    </message>
    <message>
        <source>Counted an unknown scan as a visit</source>
        <translation>将未登记的刷卡计为签到</translation>
    </message>
    <message>
        <source>Dismissed an unknown badge</source>
        <translation>忽略了一张未登记的卡</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Scans that were saved while the clock was wrong have no day yet: %1.</source>
        <translation>时钟异常期间保存的刷卡记录还没有日期：%1 条。</translation>
    </message>
    <message>
        <source>This machine&apos;s clock says %1, which looks wrong. Set it, or confirm that it is right.</source>
        <translation>本机时钟显示 %1，似乎有误。请校准，或确认时间无误。</translation>
    </message>
    <message>
        <source>By the server&apos;s time, the clock of %1 is %2. Set whichever of the two is wrong.</source>
        <translation>与服务器时间相比，%1 的时钟%2。请校准不准的一方。</translation>
    </message>
    <message>
        <source>“%1” was given to %2. Take it from all but one, or merge them if they are one person.</source>
        <translation>“%1”同时分配给了 %2。请只保留一人；如果是同一个人，请合并。</translation>
    </message>
    <message>
        <source>points (%1)</source>
        <translation>积分（%1）</translation>
    </message>
    <message>
        <source>%1 spent more than they had: %2. Reverse one spend, or let later earnings cover it.</source>
        <translation>%1 的消费超出了余额：%2。请冲正一笔，或用今后所得抵扣。</translation>
    </message>
    <message>
        <source>Sold “%1” (points: %2)</source>
        <translation>兑换了“%1”（积分：%2）</translation>
    </message>
    <message>
        <source>Handed over “%1”</source>
        <translation>发放了“%1”</translation>
    </message>
    <message>
        <source>Made up a day: %1</source>
        <translation>补签了一天：%1</translation>
    </message>
    <message>
        <source>Granted “%1”</source>
        <translation>赠送了“%1”</translation>
    </message>
    <message>
        <source>Adjusted points by %1: %2</source>
        <translation>调整积分 %1：%2</translation>
    </message>
    <message>
        <source>Reversed an entry: %1</source>
        <translation>冲正了一条记录：%1</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>签到机</translation>
    </message>
    <message>
        <source>(erased)</source>
        <translation>（已彻底删除）</translation>
    </message>
    <message>
        <source>This machine&apos;s clock says %1, which looks wrong. Set the clock, or confirm that it is right.</source>
        <translation>本机时钟显示 %1，似乎有误。请校准时钟，或确认时间无误。</translation>
    </message>
    <message>
        <source>A date before 2020 cannot be right. Set this machine&apos;s clock.</source>
        <translation>日期不可能早于 2020 年。请校准本机时钟。</translation>
    </message>
    <message>
        <source>Confirmed that the clock is right</source>
        <translation>确认了时钟无误</translation>
    </message>
    <message>
        <source>Dated the scans that a wrong clock held back</source>
        <translation>为时钟异常期间的刷卡记录补上了日期</translation>
    </message>
    <message>
        <source>Only staff can do this. Sign in first.</source>
        <translation>仅员工可执行此操作。请先登录。</translation>
    </message>
    <message>
        <source>Only an admin can do this. Ask one to sign in.</source>
        <translation>仅管理员可执行此操作。请管理员登录。</translation>
    </message>
    <message>
        <source>Checked in by badge</source>
        <translation>刷卡签到</translation>
    </message>
    <message>
        <source>Checked in by number</source>
        <translation>输入会员号签到</translation>
    </message>
    <message>
        <source>Checked in by name search</source>
        <translation>搜索姓名签到</translation>
    </message>
    <message>
        <source>Checked in from the command line</source>
        <translation>命令行签到</translation>
    </message>
    <message>
        <source>Entered by staff</source>
        <translation>员工补录</translation>
    </message>
    <message>
        <source>Checked in</source>
        <translation>已签到</translation>
    </message>
    <message>
        <source>Visited, day %1 of a streak</source>
        <translation>已签到，连续第 %1 天</translation>
    </message>
    <message>
        <source>Closed, so excused</source>
        <translation>闭馆，免签</translation>
    </message>
    <message>
        <source>On hold, so excused</source>
        <translation>请假，免签</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏签</translation>
    </message>
    <message>
        <source>No visit yet</source>
        <translation>尚未签到</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>还没到这一天</translation>
    </message>
    <message>
        <source>Before the first visit</source>
        <translation>首次签到之前</translation>
    </message>
    <message>
        <source>Riverside Gym</source>
        <translation>滨江健身</translation>
    </message>
    <message>
        <source>Adults</source>
        <translation>成人</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Seniors</source>
        <translation>长者</translation>
    </message>
    <message>
        <source>Earns a reward today</source>
        <translation>今天可获奖励</translation>
    </message>
    <message>
        <source>On a long streak</source>
        <translation>已连续签到很久</translation>
    </message>
    <message>
        <source>Here for the first time</source>
        <translation>第一次到馆</translation>
    </message>
    <message>
        <source>Both of these are %1 already.</source>
        <translation>两者已经都是 %1。</translation>
    </message>
    <message>
        <source>Merged a duplicate into the member</source>
        <translation>合并了重复的会员</translation>
    </message>
    <message>
        <source>That member was not merged into another.</source>
        <translation>该会员未被并入其他会员。</translation>
    </message>
    <message>
        <source>Undid a merge</source>
        <translation>撤销了合并</translation>
    </message>
    <message>
        <source>Erased the member</source>
        <translation>彻底删除了会员</translation>
    </message>
    <message>
        <source>A logo is kept as a PNG file of at most %1 KiB.</source>
        <translation>标志以 PNG 文件保存，最大 %1 KiB。</translation>
    </message>
    <message>
        <source>Removed the logo</source>
        <translation>移除了标志</translation>
    </message>
    <message>
        <source>“%1…” is too long. The limit is %2 characters.</source>
        <translation>“%1…”过长，最多 %2 个字符。</translation>
    </message>
    <message>
        <source>The text contains a control character. Type it again.</source>
        <translation>文本中含有控制字符。请重新输入。</translation>
    </message>
    <message>
        <source>“%1” already belongs to %2 (number %3). Choose another.</source>
        <translation>“%1”已属于 %2（会员号 %3）。请换一个。</translation>
    </message>
    <message>
        <source>A member needs a name.</source>
        <translation>请填写会员姓名。</translation>
    </message>
    <message>
        <source>A member needs a number.</source>
        <translation>请填写会员号。</translation>
    </message>
    <message>
        <source>A membership expires by its date. Set an expiry date instead.</source>
        <translation>会籍按日期到期。请改为设置到期日。</translation>
    </message>
    <message>
        <source>“%1” is out of range.</source>
        <translation>“%1”超出范围。</translation>
    </message>
    <message>
        <source>A member can have at most %1 badges and as many groups.</source>
        <translation>每名会员的卡号和分组各不能超过 %1 个。</translation>
    </message>
    <message>
        <source>An e-mail address has an @ and no spaces.</source>
        <translation>邮箱地址须包含 @，且不能有空格。</translation>
    </message>
    <message>
        <source>A group&apos;s name cannot have a comma. Give each group by itself.</source>
        <translation>分组名称不能含有逗号。请逐个填写分组。</translation>
    </message>
    <message>
        <source>Changed the member&apos;s details</source>
        <translation>修改了会员资料</translation>
    </message>
    <message>
        <source>Set the member&apos;s status to %1</source>
        <translation>将会员状态设为“%1”</translation>
    </message>
    <message>
        <source>Added the member</source>
        <translation>添加了会员</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>欠 %1</translation>
    </message>
    <message>
        <source>A PIN is %1 to %2 digits.</source>
        <translation>PIN 码须为 %1 至 %2 位数字。</translation>
    </message>
    <message>
        <source>Removed the member&apos;s PIN</source>
        <translation>清除了会员的 PIN 码</translation>
    </message>
    <message>
        <source>Set the member&apos;s PIN</source>
        <translation>设置了会员的 PIN 码</translation>
    </message>
    <message>
        <source>No PIN has been set. Ask at the desk for one.</source>
        <translation>尚未设置 PIN 码，请到前台设置。</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>PIN 码错误。</translation>
    </message>
    <message>
        <source>There is no reward “%1”: the rules have none.</source>
        <translation>没有奖励“%1”：规则中未设置任何奖励。</translation>
    </message>
    <message>
        <source>There is no reward “%1”. The rewards are: %2.</source>
        <translation>没有奖励“%1”。现有奖励：%2。</translation>
    </message>
    <message>
        <source>%1 has no “%2” available. It must be earned, bought or granted first.</source>
        <translation>%1 没有可用的“%2”。须先获得、兑换或由员工赠送。</translation>
    </message>
    <message>
        <source>%1 is not over yet. Only a missed day can be made up.</source>
        <translation>%1 尚未结束。只能补签漏签的日子。</translation>
    </message>
    <message>
        <source>%1 was visited, so it needs no make-up.</source>
        <translation>%1 已签到，无需补签。</translation>
    </message>
    <message>
        <source>%1 has been made up already.</source>
        <translation>%1 已补签过。</translation>
    </message>
    <message>
        <source>%1 is before this member&apos;s first visit, so it was not missed.</source>
        <translation>%1 早于该会员的首次签到，不算漏签。</translation>
    </message>
    <message>
        <source>%1 was closed or on hold, so it does not break the streak.</source>
        <translation>%1 是闭馆日或已请假，不会中断连续签到。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too long ago. Make-ups reach back %n day(s).</source>
        <translation>
            <numerusform>%1 已超过补签期限。只能补签最近 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a reason, of at most %1 characters.</source>
        <translation>请填写原因，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>“%1” is not for sale. Staff can grant it.</source>
        <translation>“%1”不可兑换，可由员工赠送。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” costs %n point(s), and %2 has %3.</source>
        <translation>
            <numerusform>“%1”需要 %n 积分，而 %2 只有 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>An adjustment needs a number other than zero.</source>
        <translation>调整的数额不能为零。</translation>
    </message>
    <message>
        <source>This member has no entry %1, or it is reversed already.</source>
        <translation>该会员没有记录 %1，或该记录已冲正。</translation>
    </message>
    <message>
        <source>Give a whole number such as 10 or -10, of at most %L1.</source>
        <translation>请填写整数，如 10 或 -10，最大为 %L1。</translation>
    </message>
    <message>
        <source>the member</source>
        <translation>会员本人</translation>
    </message>
    <message>
        <source>day streak %1 → %2</source>
        <translation>连续签到天数 %1 → %2</translation>
    </message>
    <message>
        <source>week streak %1 → %2</source>
        <translation>连续达标周数 %1 → %2</translation>
    </message>
    <message>
        <source>points %1 → %2</source>
        <translation>积分 %1 → %2</translation>
    </message>
    <message>
        <source>rewards earned %1 → %2</source>
        <translation>已获奖励 %1 → %2</translation>
    </message>
    <message>
        <source>other rewards</source>
        <translation>所获奖励有变</translation>
    </message>
    <message>
        <source>Nobody&apos;s streaks, points or rewards so far would change.</source>
        <translation>所有会员现有的连续签到、积分和奖励均不受影响。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a longer day streak.</source>
        <translation>
            <numerusform>%Ln 名会员的连续签到天数将增加。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a shorter day streak.</source>
        <translation>
            <numerusform>%Ln 名会员的连续签到天数将减少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a longer week streak.</source>
        <translation>
            <numerusform>%Ln 名会员的连续达标周数将增加。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a shorter week streak.</source>
        <translation>
            <numerusform>%Ln 名会员的连续达标周数将减少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would gain points, %1 in all.</source>
        <translation>
            <numerusform>%Ln 名会员的积分将增加，共 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would lose points, %1 in all.</source>
        <translation>
            <numerusform>%Ln 名会员的积分将减少，共 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would gain rewards, %1 in all.</source>
        <translation>
            <numerusform>%Ln 名会员的奖励将增加，共 %1 份。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would lose rewards, %1 in all.</source>
        <translation>
            <numerusform>%Ln 名会员的奖励将减少，共 %1 份。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have spent more than they earned.</source>
        <translation>
            <numerusform>%Ln 名会员的消费将超出所得。</numerusform>
        </translation>
    </message>
    <message>
        <source>The site needs a name.</source>
        <translation>请填写场馆名称。</translation>
    </message>
    <message>
        <source>The site&apos;s name can have at most %1 characters.</source>
        <translation>场馆名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The site needs a time zone.</source>
        <translation>请选择场馆的时区。</translation>
    </message>
    <message>
        <source>The day must start at a time of day.</source>
        <translation>每日起始时间须为一天中的某个时刻。</translation>
    </message>
    <message>
        <source>Write the accent colour as six hexadecimal digits, such as #1d5fd1.</source>
        <translation>主题色请写成六位十六进制数，如 #1d5fd1。</translation>
    </message>
    <message>
        <source>Changed the site&apos;s settings</source>
        <translation>修改了场馆设置</translation>
    </message>
    <message>
        <source>closedWeekdays: applied to all history</source>
        <translation>closedWeekdays：已应用于全部历史</translation>
    </message>
    <message>
        <source>Changed the rules from %1: %2</source>
        <translation>修改了自 %1 起的规则：%2</translation>
    </message>
    <message>
        <source>No member of staff is called “%1”.</source>
        <translation>没有名为“%1”的员工。</translation>
    </message>
    <message>
        <source>A password needs at least %1 characters.</source>
        <translation>密码至少需要 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 is the only admin. Make someone else an admin first.</source>
        <translation>%1 是唯一的管理员。请先将其他人设为管理员。</translation>
    </message>
    <message>
        <source>Staff need a name, of at most %1 characters.</source>
        <translation>请填写员工姓名，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Someone on the staff is already called “%1”. Choose another name.</source>
        <translation>已有名为“%1”的员工。请换一个名字。</translation>
    </message>
    <message>
        <source>Added %1 as an admin</source>
        <translation>添加了管理员 %1</translation>
    </message>
    <message>
        <source>Added %1 as desk staff</source>
        <translation>添加了前台员工 %1</translation>
    </message>
    <message>
        <source>Made %1 an admin</source>
        <translation>将 %1 设为管理员</translation>
    </message>
    <message>
        <source>Made %1 desk staff</source>
        <translation>将 %1 设为前台员工</translation>
    </message>
    <message>
        <source>Changed the password of %1</source>
        <translation>修改了 %1 的密码</translation>
    </message>
    <message>
        <source>Removed %1 from the staff</source>
        <translation>移除了员工 %1</translation>
    </message>
    <message>
        <source>That password is wrong.</source>
        <translation>密码错误。</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong guesses. Try again in %n second(s).</source>
        <translation>
            <numerusform>错误次数过多，请 %n 秒后再试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added visits</source>
        <translation>补录了多次签到</translation>
    </message>
    <message>
        <source>Added a visit</source>
        <translation>补录了一次签到</translation>
    </message>
    <message>
        <source>Voided visits</source>
        <translation>作废了多次签到</translation>
    </message>
    <message>
        <source>Voided a visit</source>
        <translation>作废了一次签到</translation>
    </message>
    <message>
        <source>%1 is in the future. The latest day that can have a visit is %2.</source>
        <translation>%1 尚未到来。签到日期最晚为 %2。</translation>
    </message>
    <message>
        <source>A certificate is used only with TLS. Start the address with mysqls://.</source>
        <translation>证书仅用于 TLS。地址请以 mysqls:// 开头。</translation>
    </message>
    <message>
        <source>The fingerprint after # must have 32 to 64 hexadecimal digits. Check the end of the address.</source>
        <translation># 之后的指纹须为 32 至 64 位十六进制数字。请检查地址的末尾。</translation>
    </message>
    <message>
        <source>The certificate of %1 does not have the fingerprint after #. Check the end of the address; if that is right, this is another server.</source>
        <translation>%1 的证书与 # 之后的指纹不符。请检查地址的末尾；若无误，则这是另一台服务器。</translation>
    </message>
    <message>
        <source>No certificate could be read from %1. It must be a PEM file.</source>
        <translation>无法从 %1 读取证书。须为 PEM 文件。</translation>
    </message>
    <message>
        <source>That is not a MySQL address. Write it as mysql://user@host:3306/database, or with mysqls:// for TLS. In a password that is part of it, write signs such as @ / ? # in percent form.</source>
        <translation>这不是 MySQL 地址。请写成 mysql://user@host:3306/database，使用 TLS 时以 mysqls:// 开头。地址中的密码若含 @ / ? # 等符号，请使用百分号编码。</translation>
    </message>
    <message>
        <source>Another Daymark is writing to this archive. Try again when it is done.</source>
        <translation>另一个 Daymark 正在写入此归档库。请待其完成后重试。</translation>
    </message>
    <message>
        <source>The host “%1” was not found. Check the address.</source>
        <translation>找不到主机“%1”。请检查地址。</translation>
    </message>
    <message>
        <source>MySQL at %1 did not accept the user “%2” with that password. Check both, and whether the account needs TLS (mysqls://). The password follows the user and a colon, or is in DAYMARK_MYSQL_PASSWORD.</source>
        <translation>%1 上的 MySQL 不接受用户“%2”及该密码。请检查两者，以及该账户是否要求 TLS（mysqls://）。密码写在用户名和冒号之后，或放在 DAYMARK_MYSQL_PASSWORD 中。</translation>
    </message>
    <message>
        <source>The user “%1” has no permission to use the database “%2” at %3. Check its name, or grant access.</source>
        <translation>用户“%1”无权使用 %3 上的数据库“%2”。请检查名称，或授予权限。</translation>
    </message>
    <message>
        <source>MySQL at %1 has no database “%2”. Check its name, or create it.</source>
        <translation>%1 上的 MySQL 没有数据库“%2”。请检查名称，或创建该数据库。</translation>
    </message>
    <message>
        <source>No MySQL server answers at %1 (%2). Check the address, and that the server is running.</source>
        <translation>%1 上没有 MySQL 服务器响应（%2）。请检查地址，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>A permission is missing on MySQL at %1 (%2). Grant it to that user.</source>
        <translation>在 %1 上的 MySQL 中缺少权限（%2）。请为该用户授权。</translation>
    </message>
    <message>
        <source>MySQL at %1 is read-only (%2). Name the primary server.</source>
        <translation>%1 上的 MySQL 是只读的（%2）。请指定主服务器。</translation>
    </message>
    <message>
        <source>MySQL at %1 has no room left (%2). Free some space there.</source>
        <translation>%1 上的 MySQL 空间不足（%2）。请释放一些空间。</translation>
    </message>
    <message>
        <source>Another program holds a lock on MySQL at %1 (%2). Try again later.</source>
        <translation>其他程序在 %1 上的 MySQL 中持有锁（%2）。请稍后重试。</translation>
    </message>
    <message>
        <source>MySQL at %1 refused a request (%2).</source>
        <translation>%1 上的 MySQL 拒绝了请求（%2）。</translation>
    </message>
    <message>
        <source>The connection to MySQL at %1 broke off (%2). Trying again is safe.</source>
        <translation>与 %1 上的 MySQL 的连接中断（%2）。可以放心重试。</translation>
    </message>
    <message>
        <source>A row of “records” or “marked_days” with the member_id %1 has been altered. Mend it with “daymarkctl archive” from a folder that has the site, or delete it and do without.</source>
        <translation>“records”或“marked_days”中 member_id 为 %1 的一行已被改动。请在有该场馆的文件夹运行“daymarkctl archive”修复，或删除并放弃该行。</translation>
    </message>
    <message>
        <source>%1 holds another site than the archive does. Rebuild into a new folder.</source>
        <translation>%1 中的场馆与归档库的不同。请重建到新文件夹。</translation>
    </message>
    <message>
        <source>The archive in “%1” has the schema version %2, and this Daymark knows only version %3. Upgrade Daymark.</source>
        <translation>“%1”中归档库的结构版本为 %2，而此 Daymark 只支持版本 %3。请升级 Daymark。</translation>
    </message>
    <message>
        <source>The archive in “%1” claims the schema version %2, which no Daymark wrote; this one knows version %3. Restore it, or use a new database.</source>
        <translation>“%1”中归档库标明的结构版本为 %2，并非由 Daymark 写入；此 Daymark 支持版本 %3。请恢复它，或使用新数据库。</translation>
    </message>
    <message>
        <source>The database “%1” has a table “%2” that Daymark did not create, and will not touch. Give the archive a database of its own.</source>
        <translation>数据库“%1”中的表“%2”不是 Daymark 创建的，Daymark 不会改动它。请为归档库单独建一个数据库。</translation>
    </message>
    <message>
        <source>The database “%1” is the archive of another site. Each site needs a database of its own.</source>
        <translation>数据库“%1”是其他场馆的归档库。每个场馆须使用各自的数据库。</translation>
    </message>
    <message>
        <source>The database “%1” holds no Daymark archive.</source>
        <translation>数据库“%1”中没有 Daymark 归档库。</translation>
    </message>
    <message>
        <source>The archive&apos;s table “%1” is missing, or the user “%2” has no permission to read it.</source>
        <translation>归档库缺少表“%1”，或用户“%2”无权读取。</translation>
    </message>
    <message>
        <source>The archive in “%1” does not hold the whole site yet. Let “daymarkctl archive” finish first.</source>
        <translation>“%1”中的归档库尚未包含完整的场馆数据。请先等“daymarkctl archive”运行完毕。</translation>
    </message>
    <message>
        <source>The database “%1” has no table “%2”, or none that the user “%3” has permission to read. Name the table with --table.</source>
        <translation>数据库“%1”中没有表“%2”，或用户“%3”无权读取。请用 --table 指定表。</translation>
    </message>
    <message>
        <source>The table “%1” has no column “%2”. Name two of its columns with --user-column and --date-column: %3.</source>
        <translation>表“%1”没有列“%2”。请用 --user-column 和 --date-column 指定其中两列：%3。</translation>
    </message>
    <message>
        <source>The column “%1” has the type %2, which holds no dates. Name another, or a view that converts it.</source>
        <translation>列“%1”的类型为 %2，不能存放日期。请指定其他列，或使用做了转换的视图。</translation>
    </message>
    <message>
        <source>User “%1”: %2</source>
        <translation>用户“%1”：%2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check its permissions.</source>
        <translation>无法读取 %1。请检查权限。</translation>
    </message>
    <message>
        <source>%1 is not a Daymark backup, or is cut short. Choose another.</source>
        <translation>%1 不是 Daymark 备份，或文件不完整。请另选一个。</translation>
    </message>
    <message>
        <source>%1 is from a newer Daymark. Upgrade Daymark to use it.</source>
        <translation>%1 来自较新版本的 Daymark。请升级后再使用。</translation>
    </message>
    <message>
        <source>The backup %1 is damaged: it has changed since it was made.</source>
        <translation>备份 %1 已损坏：其内容在制作后发生了变化。</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>磁盘已满或出现故障</translation>
    </message>
    <message>
        <source>There is no folder %1. Choose one that exists.</source>
        <translation>文件夹 %1 不存在。请选择已有的文件夹。</translation>
    </message>
    <message>
        <source>%1 is in the data folder. Choose one on another disk.</source>
        <translation>%1 位于数据文件夹内。请选择另一块磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>Daymark may not write to %1. Check its permissions, or choose another.</source>
        <translation>Daymark 无权写入 %1。请检查权限，或另选文件夹。</translation>
    </message>
    <message>
        <source>The site belongs to the user %1, who could not read backups that root makes. Run this with “sudo -u %1”.</source>
        <translation>场馆属于用户 %1，该用户无法读取 root 制作的备份。请用“sudo -u %1”运行。</translation>
    </message>
    <message>
        <source>it is read-only or full</source>
        <translation>只读或已满</translation>
    </message>
    <message>
        <source>%1 exists, and is not a backup. Choose another name for the file.</source>
        <translation>%1 已存在，且不是备份。请换一个文件名。</translation>
    </message>
    <message>
        <source>%1 belongs to the live database. Choose another file.</source>
        <translation>%1 属于正在使用的数据库。请另选文件。</translation>
    </message>
    <message>
        <source>The disk that holds %1 has no room for a backup. Free some space on it.</source>
        <translation>%1 所在的磁盘空间不足，无法备份。请释放一些空间。</translation>
    </message>
    <message>
        <source>The second folder %1 is not there. Plug in its disk, or choose another.</source>
        <translation>找不到备用文件夹 %1。请接上其磁盘，或另选文件夹。</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>The database is not damaged. Sign in to restore a backup.</source>
        <translation>数据库并未损坏。如需恢复备份，请先登录。</translation>
    </message>
    <message>
        <source>Restored the backup of %1</source>
        <translation>恢复了 %1 的备份</translation>
    </message>
    <message>
        <source>The site was changed just now, so nothing was restored. Try again.</source>
        <translation>场馆数据刚刚有变动，因此未恢复。请重试。</translation>
    </message>
    <message>
        <source>That is a backup of another site, “%1”. Restore it into a new folder, or leave this shared site first.</source>
        <translation>这是另一个场馆“%1”的备份。请恢复到新文件夹，或先退出当前共享场馆。</translation>
    </message>
    <message>
        <source>The key “%1” is not of the form %2.</source>
        <translation>键“%1”不符合 %2 的形式。</translation>
    </message>
    <message>
        <source>The key “%1” is not a bitmap.</source>
        <translation>键“%1”不是位图。</translation>
    </message>
    <message>
        <source>Bit %1 of “%2” is set, but stands for no day.</source>
        <translation>“%2”的第 %1 位已置位，但不对应任何日期。</translation>
    </message>
    <message>
        <source>No key is of the form %1. Check the prefix, and the number of the database.</source>
        <translation>没有符合 %1 形式的键。请检查前缀和数据库编号。</translation>
    </message>
    <message>
        <source>No key is of the form %1, but there are keys such as “%2”. Check the layout and the prefix.</source>
        <translation>没有符合 %1 形式的键，但有“%2”这样的键。请检查键的布局和前缀。</translation>
    </message>
    <message>
        <source>Bit 0 is in use, so these days count from 0, not from 1.</source>
        <translation>第 0 位已被使用，因此日期从 0 起算，而不是从 1。</translation>
    </message>
    <message>
        <source>Bit 0 is never set, but the bit after the last day is, so these days count from 1. Say so.</source>
        <translation>第 0 位从未置位，而最后一天之后的一位却已置位，因此日期从 1 起算。请指明这一点。</translation>
    </message>
    <message>
        <source>With member numbers up to %1, a key for each day would take %2 of the server&apos;s memory. Use a key for each member and month or year.</source>
        <translation>会员号最大为 %1，每天一个键将占用服务器 %2 内存。请改为每名会员每月或每年一个键。</translation>
    </message>
    <message>
        <source>The key “%1” holds something other than a bitmap. Choose another prefix.</source>
        <translation>键“%1”存放的不是位图。请换一个前缀。</translation>
    </message>
    <message>
        <source>The row on line %1 is longer than 1 MiB. Check it for a quote that is never closed.</source>
        <translation>第 %1 行超过 1 MiB。请检查是否有未闭合的引号。</translation>
    </message>
    <message>
        <source>A quote on line %1 is never closed. Close it, or remove it.</source>
        <translation>第 %1 行有未闭合的引号。请补全或删除。</translation>
    </message>
    <message>
        <source>%1 says no format. End the file&apos;s name with .csv or .xlsx.</source>
        <translation>无法从 %1 判断格式。文件名请以 .csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 when it is unzipped. Split it into smaller files.</source>
        <translation>%1 解压后超过 %2。请拆分成较小的文件。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not an xlsx workbook. Open it in a spreadsheet program, and save it as xlsx or CSV UTF-8.</source>
        <translation>%1 已损坏，或不是 xlsx 工作簿。请用电子表格程序打开，另存为 xlsx 或 CSV UTF-8。</translation>
    </message>
    <message>
        <source>Line %1 is too long. A row can have %L2 cells and 1 MiB, and a cell %L3 characters.</source>
        <translation>第 %1 行过长。每行最多 %L2 个单元格、1 MiB，每个单元格最多 %L3 个字符。</translation>
    </message>
    <message>
        <source>%1 is an old xls workbook, or has a password. Save it as xlsx or CSV UTF-8, without one.</source>
        <translation>%1 是旧版 xls 工作簿，或设有密码。请另存为不带密码的 xlsx 或 CSV UTF-8。</translation>
    </message>
    <message>
        <source>“%1” is not an encoding. Use a name such as windows-1252, GBK or Big5.</source>
        <translation>“%1”不是有效的编码。请使用 GBK、Big5 或 windows-1252 等名称。</translation>
    </message>
    <message>
        <source>%1 is not a file. Save the table to one first.</source>
        <translation>%1 不是文件。请先将表格保存为文件。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 GiB. Split it into smaller files.</source>
        <translation>%1 超过 1 GiB。请拆分成较小的文件。</translation>
    </message>
    <message>
        <source>%1 is not %2 text. Name its encoding, such as windows-1252 or GBK, or save it as CSV UTF-8.</source>
        <translation>%1 不是 %2 文本。请指明其编码（如 GBK 或 windows-1252），或另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Its sheets are: %3.</source>
        <translation>%1 中没有工作表“%2”。现有工作表：%3。</translation>
    </message>
    <message>
        <source>An xlsx file holds at most %L1 rows. Export fewer days, or as CSV.</source>
        <translation>xlsx 文件最多容纳 %L1 行。请缩小日期范围，或导出为 CSV。</translation>
    </message>
    <message>
        <source>%1 is a backup of another site.</source>
        <translation>%1 是其他场馆的备份。</translation>
    </message>
    <message>
        <source>That is not a Redis address. Write it as redis://user@host:6379/0, with rediss:// for TLS, or as redis+sentinel://user@host:26379/master. In a password that is part of it, write signs such as @ / ? # in percent form.</source>
        <translation>这不是 Redis 地址。请写成 redis://user@host:6379/0，使用 TLS 时以 rediss:// 开头，或写成 redis+sentinel://user@host:26379/master。地址中的密码若含 @ / ? # 等符号，请使用百分号编码。</translation>
    </message>
    <message>
        <source>The end of a Redis address must be a database number, such as /0.</source>
        <translation>Redis 地址的末尾须为数据库编号，如 /0。</translation>
    </message>
    <message>
        <source>No machine is called “%1”. Check the name and the network.</source>
        <translation>找不到名为“%1”的主机。请检查名称和网络。</translation>
    </message>
    <message>
        <source>Nothing listens at %1. Check the port, and that Redis is running.</source>
        <translation>%1 上没有程序在监听。请检查端口，并确认 Redis 正在运行。</translation>
    </message>
    <message>
        <source>The certificate of %1 was not accepted: %2. Name the authority that signed it, and use the host name that it was made for.</source>
        <translation>%1 的证书未通过验证：%2。请指定签发它的机构，并使用证书对应的主机名。</translation>
    </message>
    <message>
        <source>Redis at %1 closed the connection.</source>
        <translation>%1 上的 Redis 关闭了连接。</translation>
    </message>
    <message>
        <source>Redis at %1 closed the connection. If it uses TLS, start the address with rediss://.</source>
        <translation>%1 上的 Redis 关闭了连接。如果它使用 TLS，地址请以 rediss:// 开头。</translation>
    </message>
    <message>
        <source>Redis at %1 cannot be reached: %2.</source>
        <translation>无法连接 %1 上的 Redis：%2。</translation>
    </message>
    <message>
        <source>Redis at %1 does not answer. Check the network, and that this port uses TLS.</source>
        <translation>%1 上的 Redis 没有响应。请检查网络，并确认此端口使用 TLS。</translation>
    </message>
    <message>
        <source>Redis at %1 does not answer. Check the network and the server.</source>
        <translation>%1 上的 Redis 没有响应。请检查网络和服务器。</translation>
    </message>
    <message>
        <source>What answers at %1 is not Redis. Check the port.</source>
        <translation>%1 上响应的不是 Redis。请检查端口。</translation>
    </message>
    <message>
        <source>Redis at %1 needs a password. Give it with the address, or in DAYMARK_REDIS_PASSWORD.</source>
        <translation>%1 上的 Redis 需要密码。请随地址提供，或放在 DAYMARK_REDIS_PASSWORD 中。</translation>
    </message>
    <message>
        <source>Redis at %1 would show members&apos; names to anyone on the network. Set a password on it, and switch its default user off.</source>
        <translation>%1 上的 Redis 会向网络上的任何人暴露会员姓名。请为其设置密码，并禁用默认用户。</translation>
    </message>
    <message>
        <source>Redis at %1 has no password. Leave it out, or set one on the server.</source>
        <translation>%1 上的 Redis 未设密码。请不要填写密码，或在服务器上设置密码。</translation>
    </message>
    <message>
        <source>Redis at %1 did not accept the user name or the password.</source>
        <translation>%1 上的 Redis 不接受该用户名或密码。</translation>
    </message>
    <message>
        <source>Redis at %1 is still loading its data.</source>
        <translation>%1 上的 Redis 仍在加载数据。</translation>
    </message>
    <message>
        <source>Redis at %1 is a read-only replica. Use its master&apos;s address.</source>
        <translation>%1 上的 Redis 是只读副本。请使用其主节点的地址。</translation>
    </message>
    <message>
        <source>The Redis cluster at %1 is down. Check that each of its masters is running or has been replaced.</source>
        <translation>%1 上的 Redis 集群已下线。请确认每个主节点都在运行或已被替换。</translation>
    </message>
    <message>
        <source>The Redis cluster is still moving this site&apos;s keys, at %1.</source>
        <translation>Redis 集群仍在迁移本场馆的键（%1）。</translation>
    </message>
    <message>
        <source>The node of the Redis cluster that has this site&apos;s keys does not answer, and %1 knows of no replacement yet.</source>
        <translation>Redis 集群中存放本场馆键的节点没有响应，%1 也尚未发现替代节点。</translation>
    </message>
    <message>
        <source>Redis at %1 is a cluster, which has no database but 0.</source>
        <translation>%1 上的 Redis 是集群，只有 0 号数据库。</translation>
    </message>
    <message>
        <source>Redis at %1 is out of memory. Raise its maxmemory.</source>
        <translation>%1 上的 Redis 内存不足。请调大其 maxmemory。</translation>
    </message>
    <message>
        <source>Redis at %1 cannot write to its disk, which may be full.</source>
        <translation>%1 上的 Redis 无法写入磁盘，磁盘可能已满。</translation>
    </message>
    <message>
        <source>Redis at %1 has no database with that number.</source>
        <translation>%1 上的 Redis 没有该编号的数据库。</translation>
    </message>
    <message>
        <source>Redis at %1 is too old. Daymark needs version 7.0 or later.</source>
        <translation>%1 上的 Redis 版本过旧。Daymark 需要 7.0 或更高版本。</translation>
    </message>
    <message>
        <source>The user lacks a permission on Redis at %1 (%2). Give it those in Daymark&apos;s users.acl.</source>
        <translation>该用户在 %1 上的 Redis 中缺少权限（%2）。请按 Daymark 的 users.acl 授权。</translation>
    </message>
    <message>
        <source>Redis at %1 refused: %2</source>
        <translation>%1 上的 Redis 拒绝了请求：%2</translation>
    </message>
    <message>
        <source>What answers at %1 is not a sentinel. Check the port, or start the address with redis://.</source>
        <translation>%1 上响应的不是哨兵。请检查端口，或将地址改为以 redis:// 开头。</translation>
    </message>
    <message>
        <source>End the address with the name of a master that the sentinel at %1 watches: %2.</source>
        <translation>地址末尾请写上 %1 上的哨兵所监控的主节点名称：%2。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created or written to. Check its permissions and the free space, or choose another.</source>
        <translation>无法创建或写入文件夹 %1。请检查权限和剩余空间，或另选文件夹。</translation>
    </message>
    <message>
        <source>You may not read the folder %1. Run Daymark as its owner.</source>
        <translation>您无权读取文件夹 %1。请以其所有者身份运行 Daymark。</translation>
    </message>
    <message>
        <source>There is no site in %1. Set one up in the window, or with “daymarkctl init”.</source>
        <translation>%1 中没有场馆。请在窗口中创建，或使用“daymarkctl init”。</translation>
    </message>
    <message>
        <source>Nothing was retired: the archive and this folder differ in the visits up to %1. Run “daymarkctl import mysql”, and try again.</source>
        <translation>未封存任何数据：归档库与此文件夹截至 %1 的签到记录不一致。请运行“daymarkctl import mysql”后重试。</translation>
    </message>
    <message>
        <source>That does not hold this site&apos;s visits up to %1 as they were retired. Use the site&apos;s archive, or a backup that was made since.</source>
        <translation>其中没有本场馆截至 %1、与封存时一致的签到记录。请使用本场馆的归档库，或封存之后制作的备份。</translation>
    </message>
    <message>
        <source>Another program has locked the database %1. Close it, or try again in a moment.</source>
        <translation>数据库 %1 已被其他程序锁定。请关闭该程序，或稍后重试。</translation>
    </message>
    <message>
        <source>The database %1 is read-only. Check the disk, and the permissions of the file and its folder.</source>
        <translation>数据库 %1 是只读的。请检查磁盘，以及该文件和所在文件夹的权限。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space on it.</source>
        <translation>%1 所在的磁盘已满。请释放一些空间。</translation>
    </message>
    <message>
        <source>The disk could not read or write %1. It may be full or failing.</source>
        <translation>磁盘无法读写 %1，可能已满或出现故障。</translation>
    </message>
    <message>
        <source>The database %1 is damaged (%2). It has been left as it is. Restore a backup, which sets it aside.</source>
        <translation>数据库 %1 已损坏（%2），现保持原样未动。请恢复备份，届时它会被另行保存。</translation>
    </message>
    <message>
        <source>The list of erasures %1 cannot be read: %2.</source>
        <translation>无法读取彻底删除名单 %1：%2。</translation>
    </message>
    <message>
        <source>a check-in cannot be read</source>
        <translation>有一条签到记录无法读取</translation>
    </message>
    <message>
        <source>The database %1 is from a newer Daymark (format %2; this one reads up to %3). Upgrade Daymark to open it.</source>
        <translation>数据库 %1 来自较新版本的 Daymark（格式 %2；此版本最高支持 %3）。请升级 Daymark 后再打开。</translation>
    </message>
    <message>
        <source>it is not a Daymark database</source>
        <translation>不是 Daymark 数据库</translation>
    </message>
    <message>
        <source>a record belongs to no member</source>
        <translation>有一条记录不属于任何会员</translation>
    </message>
    <message>
        <source>the file is missing or empty</source>
        <translation>文件不存在或为空</translation>
    </message>
    <message>
        <source>its state is missing</source>
        <translation>状态数据丢失</translation>
    </message>
    <message>
        <source>a block of visits has the wrong size</source>
        <translation>有一个签到数据块大小不对</translation>
    </message>
    <message>
        <source>The server does not have all of this site at the moment. Let one of its kiosks finish syncing, then join again.</source>
        <translation>服务器上本场馆的数据暂不完整。请等其中一台签到机同步完成后再加入。</translation>
    </message>
    <message>
        <source>This machine is still catching up with the server.</source>
        <translation>本机仍在从服务器补齐数据。</translation>
    </message>
    <message>
        <source>The server did not confirm it.</source>
        <translation>服务器未予确认。</translation>
    </message>
    <message>
        <source>The site is now shared, but not all of it has reached the server; the next sync goes on. %1</source>
        <translation>场馆已共享，但数据尚未全部传到服务器；下次同步时会继续。%1</translation>
    </message>
    <message>
        <source>This site&apos;s old years are retired from the server, and streaks would be wrong without them. Join with “daymarkctl join”, and name the archive or a backup with --history.</source>
        <translation>本场馆的早期年份已封存并移出服务器，缺少它们会算错连续签到。请用“daymarkctl join”加入，并用 --history 指定归档库或备份。</translation>
    </message>
    <message>
        <source>%1 Leaving now would part this machine and the other kiosks with different data. Try again later, or leave anyway.</source>
        <translation>%1 现在退出会使本机与其他签到机的数据不一致。请稍后重试，或仍然退出。</translation>
    </message>
    <message>
        <source>No kiosk has the id “%1”.</source>
        <translation>没有 ID 为“%1”的签到机。</translation>
    </message>
    <message>
        <source>That is this machine. Leave the shared site instead.</source>
        <translation>这就是本机。请改为退出共享场馆。</translation>
    </message>
    <message>
        <source>A newer Daymark has changed the format of this site in Redis. Upgrade Daymark on this machine; its check-ins wait until then.</source>
        <translation>较新版本的 Daymark 已更改本场馆在 Redis 中的格式。请升级本机的 Daymark；在此之前，签到记录暂存本机。</translation>
    </message>
    <message>
        <source>The site has been shared anew with another number of partitions. Give this machine the server&apos;s address again; its check-ins wait until then.</source>
        <translation>场馆已按不同的分区数重新共享。请在本机重新填写服务器地址；在此之前，签到记录暂存本机。</translation>
    </message>
    <message>
        <source>Redis keeps losing this site&apos;s data. Check its eviction policy and who else writes to it.</source>
        <translation>Redis 反复丢失本场馆的数据。请检查其淘汰策略，以及是否有其他程序在写入。</translation>
    </message>
    <message>
        <source>The Redis key %1 was evicted, deleted or overwritten. The kiosks refill it.</source>
        <translation>Redis 键 %1 已被淘汰、删除或覆盖。签到机会重新填充。</translation>
    </message>
    <message>
        <source>The Redis key %1 held a malformed value. It was not used, and the kiosks replace it.</source>
        <translation>Redis 键 %1 的值格式有误。该值未被使用，签到机会将其替换。</translation>
    </message>
    <message>
        <source>Nothing was spent: on a shared site that needs the server, so that it cannot happen twice. %1 An admin can override this for one spend.</source>
        <translation>未扣除任何内容：共享场馆须经服务器确认，以免重复消费。%1 管理员可单次强制执行。</translation>
    </message>
    <message>
        <source>Other kiosks keep changing this member.</source>
        <translation>其他签到机正在不断修改该会员。</translation>
    </message>
    <message>
        <source>The user may not run %1 on Daymark&apos;s keys at %2. Give it the permissions in Daymark&apos;s users.acl.</source>
        <translation>该用户无权对 %2 上 Daymark 的键执行 %1。请按 Daymark 的 users.acl 授权。</translation>
    </message>
    <message>
        <source>Redis&apos;s settings cannot be checked, because this user may not run INFO.</source>
        <translation>该用户无权执行 INFO，因此无法检查 Redis 的设置。</translation>
    </message>
    <message>
        <source>Redis keeps no log of its writes, so a restart loses recent changes until the kiosks refill them. Set “appendonly yes”.</source>
        <translation>Redis 未记录写入日志，重启会丢失最近的更改，直到签到机重新填充。请设置“appendonly yes”。</translation>
    </message>
    <message>
        <source>Redis may throw this site&apos;s data away when its memory runs low. Set “maxmemory-policy noeviction”.</source>
        <translation>内存不足时，Redis 可能丢弃本场馆的数据。请设置“maxmemory-policy noeviction”。</translation>
    </message>
    <message>
        <source>No site is shared on this server and database. Share one from its first machine, or let one of its kiosks sync.</source>
        <translation>此服务器的该数据库中没有共享的场馆。请从场馆的第一台电脑发起共享，或让其中一台签到机同步。</translation>
    </message>
    <message>
        <source>Say which of this server&apos;s sites to join, by name or id: %1.</source>
        <translation>请用名称或 ID 指明要加入此服务器上的哪个场馆：%1。</translation>
    </message>
    <message>
        <source>A site can have from 1 to %1 partitions.</source>
        <translation>场馆的分区数须为 1 至 %1。</translation>
    </message>
    <message>
        <source>This site is on that server already, and its number of partitions there is %1. Leave the number out, or share it on another server.</source>
        <translation>本场馆已在该服务器上，分区数为 %1。请不要指定分区数，或共享到其他服务器。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>A certificate is used only with TLS. Start the address with rediss://.</source>
        <translation>证书仅用于 TLS。地址请以 rediss:// 开头。</translation>
    </message>
    <message>
        <source>This site is not shared. Share it through a Redis server first.</source>
        <translation>本场馆尚未共享。请先通过 Redis 服务器共享。</translation>
    </message>
    <message>
        <source>Nothing was imported, because no backup could be made first. %1</source>
        <translation>无法先行备份，因此未导入任何内容。%1</translation>
    </message>
    <message>
        <source>Another Daymark on this machine is still busy with the server. Try again in a moment.</source>
        <translation>本机上的另一个 Daymark 仍在与服务器通信。请稍后重试。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>CSV text</source>
        <translation>CSV 文本</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Daymark backup</source>
        <translation>Daymark 备份</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>选择备份</translation>
    </message>
    <message>
        <source>Choose a folder on another disk</source>
        <translation>选择另一块磁盘上的文件夹</translation>
    </message>
    <message>
        <source>Visitors a day</source>
        <translation>每日签到人数</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>每周</translation>
    </message>
    <message>
        <source>Visitors a week</source>
        <translation>每周签到人数</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Visitors a month</source>
        <translation>每月签到人数</translation>
    </message>
    <message>
        <source>Each person counts once in a bar. Choose a bar to see who came.</source>
        <translation>每根柱中每人只计一次。点选柱形可查看到馆名单。</translation>
    </message>
    <message>
        <source>No visits on these days</source>
        <translation>这段时间没有签到</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>全年</translation>
    </message>
    <message>
        <source>Year at a glance</source>
        <translation>全年一览</translation>
    </message>
    <message>
        <source>The deeper a day, the more people came. Choose one to see who.</source>
        <translation>颜色越深，当天到馆的人越多。点选某天可查看名单。</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Busy hours</source>
        <translation>高峰时段</translation>
    </message>
    <message>
        <source>Each person&apos;s first scan of a day. Visits entered by staff have no time.</source>
        <translation>按每人每天的首次刷卡统计。员工补录的签到没有时间。</translation>
    </message>
    <message>
        <source>No scans on these days</source>
        <translation>这段时间没有刷卡记录</translation>
    </message>
    <message>
        <source>Each person&apos;s first scan of a day, the latest first.</source>
        <translation>每人每天的首次刷卡，最新的在前。</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Leaders by streak</source>
        <translation>连续签到排行</translation>
    </message>
    <message>
        <source>Longest streaks</source>
        <translation>最长连续签到排行</translation>
    </message>
    <message>
        <source>Leaders by visits</source>
        <translation>签到次数排行</translation>
    </message>
    <message>
        <source>Leaders by points</source>
        <translation>积分排行</translation>
    </message>
    <message>
        <source>As they stood on the last of these days.</source>
        <translation>以这段时间的最后一天为准。</translation>
    </message>
    <message>
        <source>Nobody to rank yet</source>
        <translation>暂无排名</translation>
    </message>
    <message>
        <source>Who came</source>
        <translation>到馆名单</translation>
    </message>
    <message>
        <source>On any day</source>
        <translation>任意一天</translation>
    </message>
    <message>
        <source>On every day</source>
        <translation>每一天</translation>
    </message>
    <message>
        <source>Who came every day</source>
        <translation>全勤名单</translation>
    </message>
    <message>
        <source>“Every day” skips the days when the site was closed.</source>
        <translation>“每一天”不含闭馆日。</translation>
    </message>
    <message>
        <source>Nobody came</source>
        <translation>无人到馆</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>留存率</translation>
    </message>
    <message>
        <source>Of those who joined in a month, the share who came 1 to 12 months later.</source>
        <translation>某月入会的会员中，1 至 12 个月后仍到馆的比例。</translation>
    </message>
    <message>
        <source>Nobody joined in these months</source>
        <translation>这几个月没有人入会</translation>
    </message>
    <message>
        <source>Monthly goal</source>
        <translation>月度目标</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>按规则</translation>
    </message>
    <message>
        <source>The rules&apos; goal is their monthly reward, or four times the weekly goal.</source>
        <translation>规则中的目标取月度奖励的次数，或每周目标的四倍。</translation>
    </message>
    <message>
        <source>Nobody met the goal</source>
        <translation>无人达标</translation>
    </message>
    <message>
        <source>Call list</source>
        <translation>回访名单</translation>
    </message>
    <message>
        <source>Days away</source>
        <translation>未到馆天数</translation>
    </message>
    <message>
        <source>Regulars whose last visit was on these days, and who are not on hold.</source>
        <translation>最后一次签到在这段时间内、且未请假的常客。</translation>
    </message>
    <message>
        <source>Nobody to call</source>
        <translation>没有需要回访的会员</translation>
    </message>
    <message>
        <source>Week from %1</source>
        <translation>%1 起的一周</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>会员号 %1</translation>
    </message>
    <message>
        <source>Member cards</source>
        <translation>会员卡</translation>
    </message>
    <message>
        <source>People who came</source>
        <translation>到馆人数</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上月</translation>
    </message>
    <message>
        <source>Visits a person</source>
        <translation>人均签到次数</translation>
    </message>
    <message>
        <source>New members</source>
        <translation>新会员</translation>
    </message>
    <message>
        <source>Monthly report for %1 to %2</source>
        <translation>月报：%1 至 %2</translation>
    </message>
    <message>
        <source>Visitors each day</source>
        <translation>每日签到人数</translation>
    </message>
    <message>
        <source>Arrivals by hour</source>
        <translation>各时段到馆人次</translation>
    </message>
    <message>
        <source>Most visits</source>
        <translation>签到最多</translation>
    </message>
    <message>
        <source>Monthly report, %1</source>
        <translation>%1月报</translation>
    </message>
    <message>
        <source>This is a PDF. End the file&apos;s name with .pdf.</source>
        <translation>这是 PDF 文档，文件名请以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>%1 · printed %2</source>
        <translation>%1 · 打印于 %2</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已签到</translation>
    </message>
    <message>
        <source>Longer streak</source>
        <translation>连续更久</translation>
    </message>
    <message>
        <source>Made up</source>
        <translation>已补签</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>请假</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭馆</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已获得</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Points in %1</source>
        <translation>%1积分明细</translation>
    </message>
    <message>
        <source>No. %1 · statement for %2 to %3</source>
        <translation>会员号 %1 · %2 至 %3 对账单</translation>
    </message>
    <message>
        <source>Visits, 12 months</source>
        <translation>12 个月签到次数</translation>
    </message>
    <message>
        <source>Visits in all</source>
        <translation>累计签到次数</translation>
    </message>
    <message>
        <source>Statement of %1</source>
        <translation>%1 的对账单</translation>
    </message>
    <message>
        <source>%1 cannot be the logo: %2.</source>
        <translation>%1 不能用作标志：%2。</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>文件超过 %1 MiB</translation>
    </message>
    <message>
        <source>it is not a PNG or JPEG picture</source>
        <translation>不是 PNG 或 JPEG 图片</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>图片超过 %1 百万像素</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a site</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A date format, as QLocale reads it.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>%1 already holds a site. Choose another folder for a new one.</source>
        <translation>%1 中已有场馆。请为新场馆另选文件夹。</translation>
    </message>
    <message>
        <source>Of a workbook in which several could be meant</source>
        <translation>工作簿中有多个可能的工作表时，指定其一</translation>
    </message>
    <message>
        <source>The option is --sheet NAME.</source>
        <translation>对应选项为 --sheet NAME。</translation>
    </message>
    <message>
        <source>Read the sheet “%1”.</source>
        <translation>已读取工作表“%1”。</translation>
    </message>
    <message>
        <source>Several sheets of %1 could be meant: %2. Import them one at a time.</source>
        <translation>%1 中有多个可能的工作表：%2。请逐个导入。</translation>
    </message>
    <message>
        <source>Joined</source>
        <comment>how many</comment>
        <translation>入会人数</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <comment>how many</comment>
        <translation>人次</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>The file %1 is damaged. Check-ins wait in it only while the database is locked. Close Daymark, move that file elsewhere, and start again.</source>
        <translation>文件 %1 已损坏。签到记录只在数据库被锁定时暂存于其中。请关闭 Daymark，把该文件移到别处，然后重新启动。</translation>
    </message>
    <message>
        <source>Forget the scans of the unknown badges that the list shows</source>
        <translation>清除列表中所示未登记的卡的刷卡记录</translation>
    </message>
    <message>
        <source>mysql://USER@HOST:PORT/DATABASE, or mysqls:// for TLS. The password follows USER and a colon, or is in DAYMARK_MYSQL_PASSWORD. With TLS, a final #FINGERPRINT pins the SHA-256 of the server&apos;s certificate</source>
        <translation>mysql://USER@HOST:PORT/DATABASE，使用 TLS 时为 mysqls://。密码写在 USER 和冒号之后，或放在 DAYMARK_MYSQL_PASSWORD 中。使用 TLS 时，末尾的 #FINGERPRINT 固定服务器证书的 SHA-256 指纹</translation>
    </message>
    <message>
        <source>Give --into or --dry-run, not both.</source>
        <translation>--into 和 --dry-run 只能用其中一个。</translation>
    </message>
    <message>
        <source>This data folder is the original now.</source>
        <translation>此数据文件夹现已成为原件。</translation>
    </message>
    <message>
        <source>Take back the edits since a backup, and keep check-ins and hand-overs</source>
        <translation>撤销备份之后的修改，保留签到和发放</translation>
    </message>
    <message>
        <source>Leave this site alone, and put the backup&apos;s exact state in a new data folder</source>
        <translation>不改动本场馆，将备份原样恢复到新的数据文件夹</translation>
    </message>
    <message>
        <source>Let this copy of a data folder sync and back up as the original did</source>
        <translation>让此数据文件夹副本像原件一样同步和备份</translation>
    </message>
    <message numerus="yes">
        <source>The earliest batch has %1 of them, over %n day(s). Give the day of its last scan with “daymarkctl clock date-scans DATE”.</source>
        <translation>
            <numerusform>最早的一批有 %1 次，前后共 %n 天。请用“daymarkctl clock date-scans DATE”指定其中最后一次刷卡的日期。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s clock says %1.</source>
        <translation>服务器的时钟为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n visit(s) in the future, up to %1. Give the true day of the last with “daymarkctl clock move-visits DATE”.</source>
        <translation>
            <numerusform>有 %n 次签到记在未来，最晚为 %1。请用“daymarkctl clock move-visits DATE”指定最后一次的实际日期。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n visit(s).</source>
        <translation>
            <numerusform>已移动 %n 次签到。</numerusform>
        </translation>
    </message>
    <message>
        <source>The day of the last one; the others keep their spacing</source>
        <translation>最后一次的日期；其余保持原有间隔</translation>
    </message>
    <message>
        <source>Move the visits that a wrong clock dated in the future</source>
        <translation>移动因时钟错误而记在未来的签到</translation>
    </message>
    <message>
        <source>The milliseconds between the keys of a slow reader</source>
        <translation>慢速读卡器相邻按键之间的毫秒数</translation>
    </message>
    <message>
        <source>The keypad is switched off.</source>
        <translation>数字键盘已关闭。</translation>
    </message>
    <message>
        <source>Issue new codes, and revoke these members&apos; earlier cards</source>
        <translation>生成新卡号，并挂失这些会员的旧卡</translation>
    </message>
    <message numerus="yes">
        <source>Erased %Ln removed member(s).</source>
        <translation>
            <numerusform>已彻底删除 %Ln 位已移除的会员。</numerusform>
        </translation>
    </message>
    <message>
        <source>Permanently erase the members whom undoing an import removed</source>
        <translation>彻底删除因撤销导入而移除的会员</translation>
    </message>
    <message>
        <source>%1, number %2, is still expired. Change the expiry date with “daymarkctl members edit --expires” to let them check in.</source>
        <translation>%1（会员号 %2）仍处于过期状态。请用“daymarkctl members edit --expires”修改到期日，才能签到。</translation>
    </message>
    <message>
        <source>The member whose name and number stay</source>
        <translation>保留其姓名和会员号的会员</translation>
    </message>
    <message>
        <source>At once, without sending anything to the server</source>
        <translation>立即退出，不向服务器发送任何内容</translation>
    </message>
    <message>
        <source>A rules file; a key that it leaves out keeps its value</source>
        <translation>规则文件；未写出的键保持原值</translation>
    </message>
    <message>
        <source>Number keypad</source>
        <translation>数字键盘</translation>
    </message>
    <message>
        <source>Whether the kiosk accepts typed numbers</source>
        <translation>签到机是否接受手动输入的会员号</translation>
    </message>
    <message>
        <source>No address was given. Send it as a line of standard input.</source>
        <translation>未提供地址。请通过标准输入发送一行地址。</translation>
    </message>
    <message>
        <source>Redirected contact details to a file</source>
        <translation>将联系方式重定向到了文件</translation>
    </message>
    <message>
        <source>Visits that a wrong clock dated in the future, up to %1: %2.</source>
        <translation>因时钟错误而记在未来（最晚 %1）的签到：%2 次。</translation>
    </message>
    <message>
        <source>Let a copy of the data folder replace the original</source>
        <translation>让数据文件夹的副本取代了原件</translation>
    </message>
    <message>
        <source>The damaged database is deleted when a member is next erased, since nobody can be erased from it.</source>
        <translation>损坏的数据库中无法彻底删除会员，因此下次彻底删除会员时会将其一并删除。</translation>
    </message>
    <message>
        <source>Taken back:</source>
        <translation>已撤销：</translation>
    </message>
    <message>
        <source>Kept from after the backup:</source>
        <translation>已保留备份之后的：</translation>
    </message>
    <message>
        <source>%1. This site is shared, so the backup only adds what is missing. Every later change stands.</source>
        <translation>%1。本场馆已共享，因此备份只补充缺少的内容，此后的更改均保留。</translation>
    </message>
    <message>
        <source>%1. This is a backup of another site. It replaces everything here, which is backed up first.</source>
        <translation>%1。这是另一个场馆的备份，将替换此处的全部数据；替换前会先备份。</translation>
    </message>
    <message>
        <source>%1. The site comes back as it was then.</source>
        <translation>%1。场馆将恢复为当时的状态。</translation>
    </message>
    <message>
        <source>To be taken back:</source>
        <translation>将撤销：</translation>
    </message>
    <message>
        <source>There is no edit to take back.</source>
        <translation>没有需要撤销的修改。</translation>
    </message>
    <message>
        <source>To be kept from after the backup:</source>
        <translation>将保留备份之后的：</translation>
    </message>
    <message>
        <source>Restored the backup into %1, exactly as it was: %2. This site is unchanged.</source>
        <translation>已将备份原样恢复到 %1：%2。本场馆未作改动。</translation>
    </message>
    <message>
        <source>This is a detached copy</source>
        <translation>这是已分离的副本</translation>
    </message>
    <message>
        <source>This data folder is a detached copy: it does not sync, and writes to neither the second folder nor the archive. If it replaces the original, an admin can say so under Backups, or with “daymarkctl replace-original”.</source>
        <translation>此数据文件夹是已分离的副本：不同步，也不写入备用文件夹和归档库。如果它要取代原件，管理员可在“备份”中确认，或运行“daymarkctl replace-original”。</translation>
    </message>
    <message>
        <source>Check-ins</source>
        <translation>签到</translation>
    </message>
    <message>
        <source>Corrections of visits</source>
        <translation>签到的更正</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>请假</translation>
    </message>
    <message>
        <source>Hand-overs and other ledger entries</source>
        <translation>发放及其他台账记录</translation>
    </message>
    <message>
        <source>Changes of status</source>
        <translation>状态变更</translation>
    </message>
    <message>
        <source>Changes of PIN</source>
        <translation>PIN 变更</translation>
    </message>
    <message>
        <source>Changes to staff and their passwords</source>
        <translation>员工及其密码的变更</translation>
    </message>
    <message>
        <source>Erasures</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>Unknown and refused scans</source>
        <translation>未知卡和被拒的刷卡</translation>
    </message>
    <message>
        <source>Removals of members</source>
        <translation>会员的移除</translation>
    </message>
    <message>
        <source>Changes to members&apos; details</source>
        <translation>会员资料的修改</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Changes to the rules</source>
        <translation>规则的修改</translation>
    </message>
    <message>
        <source>Closures</source>
        <translation>闭馆</translation>
    </message>
    <message>
        <source>Changes to the settings</source>
        <translation>设置的修改</translation>
    </message>
    <message>
        <source>• %1: %2</source>
        <translation>• %1：%2</translation>
    </message>
    <message>
        <source>• %1: %2 (%3)</source>
        <translation>• %1：%2（%3）</translation>
    </message>
    <message>
        <source>The visit of member %1 on %2 was voided after the time of this scan, so the scan is ignored. To count the day, add the visit.</source>
        <translation>会员 %1 在 %2 的签到已于这次刷卡之后作废，因此忽略这次刷卡。如需计入这一天，请补录签到。</translation>
    </message>
    <message>
        <source>Dismissed the listed unknown badges</source>
        <translation>忽略了列出的未登记的卡</translation>
    </message>
    <message>
        <source>The reader uses the US keyboard layout.</source>
        <translation>读卡器使用美式键盘布局。</translation>
    </message>
    <message>
        <source>The reader uses this computer&apos;s keyboard layout.</source>
        <translation>读卡器使用本机的键盘布局。</translation>
    </message>
    <message>
        <source>The reader sends a key every %1 ms.</source>
        <translation>读卡器每 %1 毫秒发送一个按键。</translation>
    </message>
    <message>
        <source>The key interval must be from 0 to %1 ms.</source>
        <translation>按键间隔必须在 0 到 %1 毫秒之间。</translation>
    </message>
    <message>
        <source>The visits from %1 to %2 span more than %3 days, so none was moved. Check this machine&apos;s clock, or void the wrong visits.</source>
        <translation>%1 至 %2 的签到跨度超过 %3 天，因此未作移动。请检查本机时钟，或作废错误的签到。</translation>
    </message>
    <message>
        <source>Moved the visits that a wrong clock dated %1</source>
        <translation>移动了因时钟错误而记在 %1 的签到</translation>
    </message>
    <message>
        <source>This report has contact details, so only an admin can export it.</source>
        <translation>此报表含有联系方式，只有管理员可以导出。</translation>
    </message>
    <message>
        <source>Exported a report with contact details</source>
        <translation>导出了含联系方式的报表</translation>
    </message>
    <message>
        <source>Issued a card and revoked the earlier ones</source>
        <translation>补发了会员卡并挂失旧卡</translation>
    </message>
    <message>
        <source>Issued a card</source>
        <translation>制发了会员卡</translation>
    </message>
    <message>
        <source>Erased the members of undone imports</source>
        <translation>彻底删除了已撤销导入中的会员</translation>
    </message>
    <message>
        <source>Other e-mail: %1</source>
        <translation>其他邮箱：%1</translation>
    </message>
    <message>
        <source>Other phone: %1</source>
        <translation>其他电话：%1</translation>
    </message>
    <message>
        <source>The combined notes would have %L1 characters, and the limit is %L2. Shorten the notes of either member, then merge them.</source>
        <translation>合并后的备注将有 %L1 个字符，上限为 %L2 个。请先缩短任一会员的备注，再合并。</translation>
    </message>
    <message>
        <source>Moved when a merge was undone</source>
        <translation>撤销合并时转移</translation>
    </message>
    <message>
        <source>This kiosk has arrival times from %1. Visits from before it joined the site, imported visits and visits entered by staff have no time here.</source>
        <translation>本签到机自 %1 起有到场时间。加入场馆之前的签到、导入的签到和员工补录的签到在本机没有时间。</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>invalid greeting</source>
        <translation>握手包无效</translation>
    </message>
    <message>
        <source>the server does not offer TLS</source>
        <translation>服务器不提供 TLS</translation>
    </message>
    <message>
        <source>No verified TLS connection to %1 could be made (%2). The server must offer TLS, with a certificate for “%3” from a CA that this machine or --ca trusts, or with the SHA-256 fingerprint that follows # in the address.</source>
        <translation>无法与 %1 建立经过验证的 TLS 连接（%2）。服务器必须提供 TLS，其证书须由本机或 --ca 信任的 CA 为“%3”签发，或与地址中 # 之后的 SHA-256 指纹一致。</translation>
    </message>
    <message>
        <source>MySQL at %1 has reached a connection or resource limit (%2). Raise the limit, or retry later.</source>
        <translation>%1 上的 MySQL 已达到连接数或资源上限（%2）。请调高上限，或稍后重试。</translation>
    </message>
    <message>
        <source>MySQL at %1 is not accepting requests (%2). Retry later.</source>
        <translation>%1 上的 MySQL 暂不接受请求（%2）。请稍后重试。</translation>
    </message>
    <message>
        <source>Another Daymark (process %1) is still at work on the backups. Try again in a moment, or end that process if it is stuck.</source>
        <translation>另一个 Daymark（进程 %1）仍在处理备份。请稍后重试；如果该进程已卡住，请将其结束。</translation>
    </message>
    <message>
        <source>Waiting for another Daymark (process %1) to finish its work on the backups…</source>
        <translation>正在等待另一个 Daymark（进程 %1）处理完备份…</translation>
    </message>
    <message>
        <source>%1 is damaged: its XML has more than %2 attributes in scope or more than %3 levels of nesting. Open it in a spreadsheet program, and save it as xlsx or CSV UTF-8.</source>
        <translation>%1 已损坏：其 XML 的同一作用域内有超过 %2 个属性，或嵌套超过 %3 层。请用电子表格程序打开，再另存为 xlsx 或 CSV UTF-8。</translation>
    </message>
    <message>
        <source>Resolving the host name “%1” timed out. Check the network and its DNS server.</source>
        <translation>解析主机名“%1”超时。请检查网络及其 DNS 服务器。</translation>
    </message>
    <message>
        <source>Redis at %1 requires a client certificate, which Daymark does not send. Set “tls-auth-clients no” on the server.</source>
        <translation>%1 上的 Redis 要求客户端证书，而 Daymark 不发送客户端证书。请在服务器上设置“tls-auth-clients no”。</translation>
    </message>
    <message>
        <source>Redis at %1 rejected the TLS handshake. It requires a client certificate (set “tls-auth-clients no” on the server), or supports none of this machine&apos;s ciphers.</source>
        <translation>%1 上的 Redis 拒绝了 TLS 握手。它要求客户端证书（请在服务器上设置“tls-auth-clients no”），或不支持本机的任何加密套件。</translation>
    </message>
    <message>
        <source>Redis at %1 closed the connection during TLS setup. It may have reached “maxclients”, require a client certificate (“tls-auth-clients”), or not use TLS on this port.</source>
        <translation>%1 上的 Redis 在建立 TLS 时关闭了连接。它可能已达到“maxclients”上限、要求客户端证书（“tls-auth-clients”），或此端口未使用 TLS。</translation>
    </message>
    <message>
        <source>Redis at %1 has reached its connection limit. Raise “maxclients”, or close other clients.</source>
        <translation>%1 上的 Redis 已达到连接数上限。请调高“maxclients”，或关闭其他客户端。</translation>
    </message>
    <message>
        <source>Redis at %1 is in protected mode and accepts only local connections. Set a password on it.</source>
        <translation>%1 上的 Redis 处于保护模式，只接受本机连接。请为其设置密码。</translation>
    </message>
    <message>
        <source>Redis at %1 does not have the command %2. Check its version, and that “rename-command” does not rename or disable the command.</source>
        <translation>%1 上的 Redis 没有 %2 命令。请检查其版本，并确认“rename-command”没有重命名或禁用该命令。</translation>
    </message>
    <message>
        <source>The sentinel at %1 requires a password, and none was accepted. If it differs from the master&apos;s, set DAYMARK_SENTINEL_PASSWORD.</source>
        <translation>%1 上的哨兵需要密码，但没有密码被接受。如果它与主节点的密码不同，请设置 DAYMARK_SENTINEL_PASSWORD。</translation>
    </message>
    <message>
        <source>An erased member&apos;s details remain in the append-only file of Redis at %1, because this user may not run INFO and BGREWRITEAOF. Give it the permissions in Daymark&apos;s users.acl.</source>
        <translation>已彻底删除的会员资料仍留在 %1 上 Redis 的 AOF 文件中，因为此用户无权运行 INFO 和 BGREWRITEAOF。请为其授予 Daymark 的 users.acl 中的权限。</translation>
    </message>
    <message>
        <source>Redis&apos;s settings cannot be checked, because the INFO command is renamed or disabled on the server.</source>
        <translation>无法检查 Redis 的设置，因为服务器上的 INFO 命令已被重命名或禁用。</translation>
    </message>
    <message>
        <source>The database %1, or its -wal or -shm file, was moved or deleted while in use. Move it back, or close every program that uses it and start Daymark again.</source>
        <translation>数据库 %1 或其 -wal、-shm 文件在使用期间被移动或删除。请将其移回原处，或关闭所有使用它的程序后重新启动 Daymark。</translation>
    </message>
    <message>
        <source>The database %1 is on a network file system (%2), where it can be corrupted. Keep the data directory on a local disk.</source>
        <translation>数据库 %1 位于网络文件系统（%2）上，可能因此损坏。请将数据文件夹放在本地磁盘上。</translation>
    </message>
    <message>
        <source>Arrivals by hour, from %1</source>
        <translation>各时段到场人数（自 %1 起）</translation>
    </message>
    <message>
        <source>The last day that they may come.</source>
        <translation>可以到馆的最后一天。</translation>
    </message>
    <message>
        <source>Only staff see them.</source>
        <translation>仅员工可见。</translation>
    </message>
    <message>
        <source>The replaced card “%1” of %2 (number %3) was last scanned at %4.</source>
        <translation>%2（会员号 %3）已挂失的卡“%1”最近一次刷卡于 %4。</translation>
    </message>
    <message>
        <source>The card that holds “%1” was revoked. Scan the member&apos;s new card.</source>
        <translation>内含“%1”的卡已挂失。请刷该会员的新卡。</translation>
    </message>
    <message>
        <source>Members with new or revoked badges</source>
        <translation>新增或挂失了卡的会员</translation>
    </message>
    <message>
        <source>“%1” is the replaced card of %2 (number %3), so it cannot be assigned.</source>
        <translation>“%1”是%2（会员号 %3）已挂失的卡，不能分配。</translation>
    </message>
</context>
<context>
    <name>daymark::YearHeatmap</name>
    <message>
        <source>Previous year</source>
        <translation>上一年</translation>
    </message>
    <message>
        <source>Next year</source>
        <translation>下一年</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
</TS>
