<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>daymark.desktop</id>
  <name>Daymark</name>
  <summary>Check-in kiosk with streaks and rewards</summary>
  <summary xml:lang="zh_CN">带连续签到和奖励的签到机</summary>
  <description>
    <p>
      Daymark is a check-in kiosk for gyms, clubs, schools and study rooms. A member scans a badge
      once a day and sees their month, their streak and their rewards.
    </p>
    <p>One machine needs no set-up. Several share a site, and keep working while the network is gone.</p>
  </description>
  <launchable type="desktop-id">daymark.desktop</launchable>
  <provides>
    <binary>daymark</binary>
    <binary>daymarkctl</binary>
    <binary>daymark-host</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
