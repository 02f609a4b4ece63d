# The Debian package, which "installer/bootstrap package" builds. Its services name /usr.

set(DAYMARK_MAINTAINER "Daymark <nobody@daymark.invalid>" CACHE STRING
    "Who answers for the package, as Name <address>")

install(TARGETS daymark daymarkctl DESTINATION bin)
install(TARGETS daymark-paint DESTINATION libexec/daymark)

install(PROGRAMS kiosk/daymark-kiosk DESTINATION libexec/daymark)
install(FILES kiosk/daymark-kiosk.pam DESTINATION /etc/pam.d RENAME daymark-kiosk)
install(PROGRAMS redis/daymark-host DESTINATION share/daymark/redis)
install(FILES redis/authority.cnf redis/redis.conf redis/users.acl DESTINATION share/daymark/redis)
install(FILES archive/daymark-archive.service kiosk/daymark-kiosk.service redis/daymark-redis.service
    DESTINATION /lib/systemd/system)
install(FILES daymark.sysusers DESTINATION lib/sysusers.d RENAME daymark.conf)

install(FILES desktop/daymark.desktop DESTINATION share/applications)
install(FILES desktop/daymark.metainfo.xml DESTINATION share/metainfo
    RENAME daymark.desktop.metainfo.xml)
install(FILES ../resources/icons/daymark.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES completion/daymarkctl.bash DESTINATION share/bash-completion/completions
    RENAME daymarkctl)
install(FILES completion/_daymarkctl DESTINATION share/zsh/vendor-completions)
install(FILES debian/copyright ../README.md DESTINATION share/doc/daymark)
install(DIRECTORY ../docs DESTINATION share/doc/daymark)

# Generated at install time, so that an ordinary build needs none of the tools.
install(CODE "
    set(source [[${PROJECT_SOURCE_DIR}]])
    set(programs [[${CMAKE_RUNTIME_OUTPUT_DIRECTORY}]])
    set(version ${PROJECT_VERSION})
    set(maintainer [[${DAYMARK_MAINTAINER}]])
")
install(SCRIPT Generate.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME daymark)
set(CPACK_PACKAGE_CONTACT ${DAYMARK_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "check-in kiosk with streaks and rewards")
set(CPACK_PACKAGE_DESCRIPTION [[
For gyms, clubs, schools and study rooms. A member scans a badge once a day
and sees their month, their streak and their rewards. One machine needs no
set-up; several share a Redis server and keep working when it is gone.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Dependencies that dpkg-shlibdeps cannot detect: plugins, data, and programs that scripts run.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins qt6-translations-l10n
    ca-certificates fonts-inter fonts-noto-cjk hicolor-icon-theme tzdata
    iproute2 openssl "systemd | systemd-standalone-sysusers | systemd-sysusers"
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "alsa-utils, qt6-wayland")
# Installing redis-server on Debian starts a Redis service, which most kiosks do not need.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cage, kbd, libpam-systemd, polkitd, redis-server, xwayland")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
