# Bestiary.app with Qt inside it, and the disk image that CPack makes of it.

set(BESTIARY_SIGNING_IDENTITY - CACHE STRING "What codesign signs the bundle with; - is an ad hoc signature")

list(TRANSFORM archive_suffixes REPLACE ".+" "<string>\\0</string>" OUTPUT_VARIABLE suffix_elements)
list(JOIN suffix_elements "" suffix_elements)
configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(bestiary PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist
    OUTPUT_NAME Bestiary
    INSTALL_RPATH @executable_path/../Frameworks)

set(resources Bestiary.app/Contents/Resources)
install(TARGETS bestiary BUNDLE DESTINATION .)
install(FILES macos/bestiary.icns macos/qt.conf DESTINATION ${resources})
bestiary_install_documents(${resources})
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_TRANSLATIONS} OUTPUT_VARIABLE qt_translations)
bestiary_install_qt_translations(${qt_translations} ${resources})

install(DIRECTORY licenses DESTINATION ${resources})
file(GLOB notices ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
foreach(notice IN LISTS notices)
    cmake_path(GET notice PARENT_PATH folder)
    cmake_path(GET folder FILENAME port)
    install(FILES ${notice} DESTINATION ${resources}/licenses RENAME ${port}.txt)
endforeach()

# macdeployqt rewrites the libraries, and Apple silicon runs nothing whose signature is broken.
install(CODE "set(identity [[${BESTIARY_SIGNING_IDENTITY}]])")
install(CODE [[
    set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Bestiary.app")
    execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign "${identity}" "${bundle}" COMMAND_ERROR_IS_FATAL ANY)]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME Bestiary-${PROJECT_VERSION}-macos)
set(CPACK_DMG_VOLUME_NAME Bestiary)
include(CPack)
