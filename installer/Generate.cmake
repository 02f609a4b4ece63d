# Installs the generated files: man pages, changelogs, icons and links.

set(usr "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(man "${usr}/share/man/man1")
set(doc "${usr}/share/doc/daymark")
set(ENV{LC_ALL} C.UTF-8)
set(ENV{LANGUAGE} en)
string(TIMESTAMP date "%Y-%m-%d" UTC)
string(TIMESTAMP timestamp "%a, %d %b %Y %H:%M:%S +0000" UTC)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(man_page_from_help program summary)
    cmake_path(GET program FILENAME name)
    # The help prints the default data directory, which must not be the packager's.
    run(${CMAKE_COMMAND} -E env --unset=XDG_DATA_HOME HOME=/home/USER
        help2man --no-info --locale C.UTF-8 --name ${summary} --source "Daymark ${version}"
        --version-string ${version} --include ${source}/installer/man/see-also.h2m
        --output ${man}/${name}.1 ${program})
endfunction()

file(MAKE_DIRECTORY ${man})
man_page_from_help(${programs}/daymark "a check-in kiosk with streaks and rewards")
man_page_from_help(${source}/installer/redis/daymark-host "let other kiosks join this PC's site")
execute_process(COMMAND ${programs}/daymarkctl --man-page
    OUTPUT_VARIABLE commands OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
configure_file(${source}/installer/man/daymarkctl.1.in ${man}/daymarkctl.1 @ONLY NO_SOURCE_PERMISSIONS)
configure_file(${source}/installer/debian/changelog.in ${doc}/changelog @ONLY NO_SOURCE_PERMISSIONS)
configure_file(${source}/CHANGELOG.md ${doc}/NEWS COPYONLY NO_SOURCE_PERMISSIONS)
run(gzip -9nf ${man}/daymark.1 ${man}/daymark-host.1 ${man}/daymarkctl.1 ${doc}/changelog ${doc}/NEWS)

foreach(size 48 64 128 256)
    set(folder ${usr}/share/icons/hicolor/${size}x${size}/apps)
    file(MAKE_DIRECTORY ${folder})
    run(rsvg-convert --width ${size} --output ${folder}/daymark.png ${source}/resources/icons/daymark.svg)
endforeach()

file(CREATE_LINK ../share/daymark/redis/daymark-host ${usr}/bin/daymark-host SYMBOLIC)
foreach(name daymark daymark-host)
    file(CREATE_LINK daymarkctl ${usr}/share/bash-completion/completions/${name} SYMBOLIC)
endforeach()
