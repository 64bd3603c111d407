# What `cmake --install` installs, and the packages that are made of it. See docs/packaging.md.

# The formats demand these, and the project has no domain. The defaults lie under reserved names.
set(BESTIARY_APP_ID example.bestiary.bestiary CACHE STRING "The id for AppStream and for the macOS bundle")
set(BESTIARY_MAINTAINER "The Bestiary contributors <maintainers@bestiary.example>"
    CACHE STRING "The Debian package's maintainer")
set(BESTIARY_HOMEPAGE "" CACHE STRING "The homepage that the packages name, if any")

set(vendor "The Bestiary contributors")
file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright")

# JSON, zip and jar files open too, but belong to other programs.
set(archive_suffixes mcaddon mcpack mctemplate mcworld)

function(bestiary_install_documents destination)
    install(FILES ../README.md ../CHANGELOG.md ../LICENSE ../THIRD-PARTY-NOTICES.md DESTINATION ${destination})
    install(DIRECTORY ../docs DESTINATION ${destination})
endfunction()

# For the packages that carry their own Qt: its translations, from `folder`, into the languages that we have.
function(bestiary_install_qt_translations folder destination)
    file(GLOB ours ${PROJECT_SOURCE_DIR}/translations/*.ts)
    list(TRANSFORM ours REPLACE ".*/bestiary_(.*)\\.ts$" "${folder}/qtbase_\\1.qm" OUTPUT_VARIABLE theirs)
    install(FILES ${theirs} DESTINATION ${destination}/translations OPTIONAL)
endfunction()

set(CPACK_PACKAGE_VENDOR ${vendor})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_VERBATIM_VARIABLES ON)

if((WIN32 OR APPLE) AND NOT QT6_IS_SHARED_LIBS_BUILD)
    message(STATUS "Qt is static, so no package can be made.")
elseif(WIN32)
    include(windows/Rules.cmake)
elseif(APPLE)
    include(macos/Rules.cmake)
else()
    include(linux/Rules.cmake)
endif()
