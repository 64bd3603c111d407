# A freedesktop.org installation, and the Debian package of it.

include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/bestiary)

list(TRANSFORM archive_suffixes PREPEND application/x- OUTPUT_VARIABLE media_types)
list(TRANSFORM media_types REPLACE ".+" "<mediatype>\\0</mediatype>" OUTPUT_VARIABLE media_type_elements)
list(JOIN media_type_elements "\n    " media_type_elements)
if(BESTIARY_HOMEPAGE)
    string(REPLACE "&" "&amp;" homepage_element "<url type=\"homepage\">${BESTIARY_HOMEPAGE}</url>")
endif()
foreach(name bestiary.desktop metainfo.xml changelog)
    configure_file(linux/${name}.in ${name} @ONLY)
endforeach()

foreach(history changelog metainfo.xml)
    file(STRINGS linux/${history}.in latest REGEX "^bestiary \\(|<release " LIMIT_COUNT 1)
    if(NOT latest MATCHES "[(\"]${PROJECT_VERSION}[)\"]")
        message(FATAL_ERROR "packaging/linux/${history}.in does not begin with version ${PROJECT_VERSION}.")
    endif()
endforeach()

install(TARGETS bestiary)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bestiary.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo
    RENAME ${BESTIARY_APP_ID}.metainfo.xml)
install(FILES linux/mime.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages RENAME bestiary.xml)
install(FILES ../resources/icons/bestiary.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
bestiary_install_documents(${documents})

# These are written while installing, so that installing needs no target built but the program.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
install(CODE "
    include([[${CMAKE_CURRENT_LIST_DIR}/Documents.cmake]])
    bestiary_write_documents([[$<TARGET_FILE:bestiary>]] [[${CMAKE_CURRENT_BINARY_DIR}/changelog]] [[${generated}]])")
install(FILES ${generated}/copyright ${generated}/changelog.gz DESTINATION ${documents})
install(FILES ${generated}/bestiary.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/Debian.cmake)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${BESTIARY_MAINTAINER})
set(CPACK_PACKAGE_HOMEPAGE_URL ${BESTIARY_HOMEPAGE})
include(CPack)
