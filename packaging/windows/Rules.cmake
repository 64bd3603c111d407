# One folder that holds the programs and their libraries, and the `packages` target, which wraps it twice.

set(here ${CMAKE_CURRENT_LIST_DIR})
configure_file(windows/bestiary.rc.in bestiary.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/bestiary.rc)
set_target_properties(windows_resources PROPERTIES COMPILE_OPTIONS "") # The resource compiler knows none of them.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/bestiary.rc PROPERTIES
    OBJECT_DEPENDS "${here}/bestiary.ico;${here}/bestiary.manifest")
target_link_libraries(bestiary PRIVATE windows_resources)
target_link_libraries(bestiary_console PRIVATE windows_resources)

install(TARGETS bestiary RUNTIME DESTINATION .)
# A shell tries .com before .exe, so `bestiary` typed there finds the one that prints and is waited for.
install(PROGRAMS $<TARGET_FILE:bestiary_console> DESTINATION . RENAME bestiary.com)
bestiary_install_documents(.)

set(libraries ${BESTIARY_WINDOWS_LIBRARIES})
install(DIRECTORY ${libraries}/bin/ DESTINATION . FILES_MATCHING PATTERN *.dll REGEX "Qt6(Test|OpenGLWidgets)" EXCLUDE)
install(FILES ${libraries}/plugins/platforms/qwindows.dll DESTINATION plugins/platforms)
install(FILES ${libraries}/plugins/imageformats/qjpeg.dll DESTINATION plugins/imageformats)
install(FILES windows/qt.conf DESTINATION .)
install(DIRECTORY licenses ${libraries}/licenses DESTINATION .)
bestiary_install_qt_translations(${QT_HOST_PATH}/share/qt6/translations .)

configure_file(windows/pack.cmake.in pack.cmake @ONLY)
add_custom_target(packages COMMAND ${CMAKE_COMMAND} -P pack.cmake VERBATIM)
add_dependencies(packages bestiary bestiary_console)
