<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>daymark::BalanceCard</name>
    <message numerus="yes">
        <source>%1 point(s) short</source>
        <translation>
            <numerusform>%1 point short</numerusform>
            <numerusform>%1 points short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::CalendarTab</name>
    <message numerus="yes">
        <source>Longest: %n day(s).</source>
        <translation>
            <numerusform>Longest: %n day.</numerusform>
            <numerusform>Longest: %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::ClockScreen</name>
    <message numerus="yes">
        <source>Date %n saved visit(s)</source>
        <translation>
            <numerusform>Date %n saved visit</numerusform>
            <numerusform>Date %n saved visits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::DayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n visit(s)</source>
        <translation>
            <numerusform>Add %n visit</numerusform>
            <numerusform>Add %n visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Void %n visit(s)</source>
        <translation>
            <numerusform>Void %n visit</numerusform>
            <numerusform>Void %n visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln point(s)</source>
        <translation>
            <numerusform>+%Ln point</numerusform>
            <numerusform>+%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::DayPicker</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::IdleScreen</name>
    <message numerus="yes">
        <source>%Ln check-in(s) today</source>
        <translation>
            <numerusform>%Ln check-in today</numerusform>
            <numerusform>%Ln check-ins today</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::ImportPreview</name>
    <message numerus="yes">
        <source>%1 to %2 · %Ln member(s)</source>
        <translation>
            <numerusform>%1 to %2 · %Ln member</numerusform>
            <numerusform>%1 to %2 · %Ln members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new member(s) among them</source>
        <translation>
            <numerusform>%Ln new member among them</numerusform>
            <numerusform>%Ln new members among them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln absence(s) or check-out(s) left out</source>
        <translation>
            <numerusform>%Ln absence or check-out left out</numerusform>
            <numerusform>%Ln absences or check-outs left out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::ImportsList</name>
    <message numerus="yes">
        <source>%Ln member(s) removed by an undo</source>
        <translation>
            <numerusform>%Ln member removed by an undo</numerusform>
            <numerusform>%Ln members removed by an undo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::KioskMessage</name>
    <message numerus="yes">
        <source>+%n point(s)</source>
        <translation>
            <numerusform>+%n point</numerusform>
            <numerusform>+%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::MakeUpScreen</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy a card for %Ln point(s)</source>
        <translation>
            <numerusform>Buy a card for %Ln point</numerusform>
            <numerusform>Buy a card for %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This buys a card for %Ln point(s) and uses it.</source>
        <translation>
            <numerusform>This buys a card for %Ln point and uses it.</numerusform>
            <numerusform>This buys a card for %Ln points and uses it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is made up. Your streak is %n day(s).</source>
        <translation>
            <numerusform>%1 is made up. Your streak is %n day.</numerusform>
            <numerusform>%1 is made up. Your streak is %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::MemberListPage</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::MemberPage</name>
    <message numerus="yes">
        <source>%Ln visit(s) in all</source>
        <translation>
            <numerusform>%Ln visit in all</numerusform>
            <numerusform>%Ln visits in all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::MonthHeatmap</name>
    <message numerus="yes">
        <source>%n visit(s)</source>
        <translation>
            <numerusform>%n visit</numerusform>
            <numerusform>%n visits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::ReportDisplay</name>
    <message numerus="yes">
        <source>%Ln visitor(s)</source>
        <translation>
            <numerusform>%Ln visitor</numerusform>
            <numerusform>%Ln visitors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::RewardPanel</name>
    <message numerus="yes">
        <source>%n reward(s) to collect at the desk</source>
        <translation>
            <numerusform>%n reward to collect at the desk</numerusform>
            <numerusform>%n rewards to collect at the desk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more day(s)</source>
        <translation>
            <numerusform>%n more day</numerusform>
            <numerusform>%n more days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more week(s)</source>
        <translation>
            <numerusform>%n more week</numerusform>
            <numerusform>%n more weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more visit(s)</source>
        <translation>
            <numerusform>%n more visit</numerusform>
            <numerusform>%n more visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more point(s)</source>
        <translation>
            <numerusform>%n more point</numerusform>
            <numerusform>%n more points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::RewardsPage</name>
    <message numerus="yes">
        <source>%Ln member(s) waiting</source>
        <translation>
            <numerusform>%Ln member waiting</numerusform>
            <numerusform>%Ln members waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::StreakPanel</name>
    <message numerus="yes">
        <source>%n visit(s)</source>
        <translation>
            <numerusform>%n visit</numerusform>
            <numerusform>%n visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n week(s)</source>
        <translation>
            <numerusform>Longest: %n week</numerusform>
            <numerusform>Longest: %n weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Longest: %n day</numerusform>
            <numerusform>Longest: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) running</source>
        <translation>
            <numerusform>%n week running</numerusform>
            <numerusform>%n weeks running</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daymark::Tr</name>
    <message numerus="yes">
        <source>%n scan(s) without a date.</source>
        <translation>
            <numerusform>%n scan has no date yet.</numerusform>
            <numerusform>%n scans have no date yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dated %n scan(s).</source>
        <translation>
            <numerusform>Dated %n scan.</numerusform>
            <numerusform>Dated %n scans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln page(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln page to %1.</numerusform>
            <numerusform>Wrote %Ln pages to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n visit(s).</source>
        <translation>
            <numerusform>Added %n visit.</numerusform>
            <numerusform>Added %n visits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) had one already.</source>
        <translation>
            <numerusform>%n day had one already.</numerusform>
            <numerusform>%n days had one already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Voided %n visit(s) on %1.</source>
        <translation>
            <numerusform>Voided %n visit on %1.</numerusform>
            <numerusform>Voided %n visits on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln row to %1.</numerusform>
            <numerusform>Wrote %Ln rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %Ln member(s)</source>
        <translation>
            <numerusform>%1, %2, %Ln member</numerusform>
            <numerusform>%1, %2, %Ln members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n earlier day(s)</source>
        <translation>
            <numerusform>%1 and %n earlier day</numerusform>
            <numerusform>%1 and %n earlier days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln member(s), since a bit&apos;s place must be a plain number: %1</source>
        <translation>
            <numerusform>Left out %Ln member, since a bit&apos;s place must be a plain number: %1</numerusform>
            <numerusform>Left out %Ln members, since a bit&apos;s place must be a plain number: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %Ln visit(s).</source>
        <translation>
            <numerusform>Took back %Ln visit.</numerusform>
            <numerusform>Took back %Ln visits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln member(s).</source>
        <translation>
            <numerusform>Removed %Ln member.</numerusform>
            <numerusform>Removed %Ln members.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored the details of %Ln member(s).</source>
        <translation>
            <numerusform>Restored the details of %Ln member.</numerusform>
            <numerusform>Restored the details of %Ln members.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln visit(s) that really happened.</source>
        <translation>
            <numerusform>Kept %Ln visit that really happened.</numerusform>
            <numerusform>Kept %Ln visits that really happened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln new member(s) who came or changed since.</source>
        <translation>
            <numerusform>Kept %Ln new member who came or changed since.</numerusform>
            <numerusform>Kept %Ln new members who came or changed since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln detail(s) that staff edited since.</source>
        <translation>
            <numerusform>Kept %Ln detail that staff edited since.</numerusform>
            <numerusform>Kept %Ln details that staff edited since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>every %n day(s) of a streak</source>
        <translation>
            <numerusform>every %n day of a streak</numerusform>
            <numerusform>every %n days of a streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>every %n week(s) of a streak</source>
        <translation>
            <numerusform>every %n week of a streak</numerusform>
            <numerusform>every %n weeks of a streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at %n visit(s) in a month</source>
        <translation>
            <numerusform>at %n visit in a month</numerusform>
            <numerusform>at %n visits in a month</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at %n visit(s) in all</source>
        <translation>
            <numerusform>at %n visit in all</numerusform>
            <numerusform>at %n visits in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>for %n point(s)</source>
        <translation>
            <numerusform>for %n point</numerusform>
            <numerusform>for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missing %1 broke a streak of %2, and %n more day(s) went by.</source>
        <translation>
            <numerusform>Missing %1 broke a streak of %2, and %n more day went by.</numerusform>
            <numerusform>Missing %1 broke a streak of %2, and %n more days went by.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This week: %n visit(s), of %1 needed.</source>
        <translation>
            <numerusform>This week: %n visit, of %1 needed.</numerusform>
            <numerusform>This week: %n visits, of %1 needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The week of %1 broke a streak of %2, with %n visit(s) of %3.</source>
        <translation>
            <numerusform>The week of %1 broke a streak of %2, with %n visit of %3.</numerusform>
            <numerusform>The week of %1 broke a streak of %2, with %n visits of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is too long ago. Make-ups reach back %n day(s).</source>
        <translation>
            <numerusform>%1 is too long ago. Make-ups reach back %n day.</numerusform>
            <numerusform>%1 is too long ago. Make-ups reach back %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” costs %n point(s), and %2 has %3.</source>
        <translation>
            <numerusform>“%1” costs %n point, and %2 has %3.</numerusform>
            <numerusform>“%1” costs %n points, and %2 has %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a longer day streak.</source>
        <translation>
            <numerusform>%Ln member would have a longer day streak.</numerusform>
            <numerusform>%Ln members would have a longer day streak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a shorter day streak.</source>
        <translation>
            <numerusform>%Ln member would have a shorter day streak.</numerusform>
            <numerusform>%Ln members would have a shorter day streak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a longer week streak.</source>
        <translation>
            <numerusform>%Ln member would have a longer week streak.</numerusform>
            <numerusform>%Ln members would have a longer week streak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have a shorter week streak.</source>
        <translation>
            <numerusform>%Ln member would have a shorter week streak.</numerusform>
            <numerusform>%Ln members would have a shorter week streak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would gain points, %1 in all.</source>
        <translation>
            <numerusform>%Ln member would gain points, %1 in all.</numerusform>
            <numerusform>%Ln members would gain points, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would lose points, %1 in all.</source>
        <translation>
            <numerusform>%Ln member would lose points, %1 in all.</numerusform>
            <numerusform>%Ln members would lose points, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would gain rewards, %1 in all.</source>
        <translation>
            <numerusform>%Ln member would gain rewards, %1 in all.</numerusform>
            <numerusform>%Ln members would gain rewards, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would lose rewards, %1 in all.</source>
        <translation>
            <numerusform>%Ln member would lose rewards, %1 in all.</numerusform>
            <numerusform>%Ln members would lose rewards, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) would have spent more than they earned.</source>
        <translation>
            <numerusform>%Ln member would have spent more than they earned.</numerusform>
            <numerusform>%Ln members would have spent more than they earned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong guesses. Try again in %n second(s).</source>
        <translation>
            <numerusform>Too many wrong guesses. Try again in %n second.</numerusform>
            <numerusform>Too many wrong guesses. Try again in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The earliest batch has %1 of them, over %n day(s). Give the day of its last scan with “daymarkctl clock date-scans DATE”.</source>
        <translation>
            <numerusform>The earliest batch has %1 of them, over %n day. Give the day of its last scan with “daymarkctl clock date-scans DATE”.</numerusform>
            <numerusform>The earliest batch has %1 of them, over %n days. Give the day of its last scan with “daymarkctl clock date-scans DATE”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n visit(s) in the future, up to %1. Give the true day of the last with “daymarkctl clock move-visits DATE”.</source>
        <translation>
            <numerusform>%n visit in the future, up to %1. Give the true day of the last with “daymarkctl clock move-visits DATE”.</numerusform>
            <numerusform>%n visits in the future, up to %1. Give the true day of the last with “daymarkctl clock move-visits DATE”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n visit(s).</source>
        <translation>
            <numerusform>Moved %n visit.</numerusform>
            <numerusform>Moved %n visits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %Ln removed member(s).</source>
        <translation>
            <numerusform>Erased %Ln removed member.</numerusform>
            <numerusform>Erased %Ln removed members.</numerusform>
        </translation>
    </message>
</context>
</TS>
