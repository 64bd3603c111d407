# One folder that holds the programs and Qt, and the `installer` target, which wraps it with Inno Setup.

set(icon ${CMAKE_CURRENT_LIST_DIR}/bestiary.ico)
configure_file(windows/bestiary.rc.in bestiary.rc @ONLY)
foreach(program bestiary bestiary_console)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/bestiary.rc ${CMAKE_CURRENT_LIST_DIR}/bestiary.manifest)
endforeach()

install(TARGETS bestiary RUNTIME DESTINATION .)
# A shell tries .com before .exe, so `bestiary` typed there finds the one that prints and is waited for.
install(PROGRAMS $<TARGET_FILE:bestiary_console> DESTINATION . RENAME bestiary.com)
bestiary_install_documents(.)
bestiary_install_third_party(.)

set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries)
install(CODE [[
    execute_process(COMMAND "$<TARGET_FILE:Qt6::windeployqt>" --no-translations --no-compiler-runtime
        --no-system-d3d-compiler "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bestiary.exe" COMMAND_ERROR_IS_FATAL ANY)]])

find_program(BESTIARY_ISCC ISCC PATH_SUFFIXES "Inno Setup 7" "Inno Setup 6" DOC "Inno Setup's compiler")
if(BESTIARY_ISCC)
    set(stage ${CMAKE_CURRENT_BINARY_DIR}/stage)
    set(associations "")
    foreach(suffix IN LISTS archive_suffixes)
        string(APPEND associations "Root: HKA; Subkey: \"Software\\Classes\\.${suffix}\\OpenWithProgids\"; "
            "ValueType: string; ValueName: \"Bestiary.Pack\"; Flags: uninsdeletevalue; Tasks: openwith\n")
    endforeach()
    configure_file(windows/installer.iss.in installer.iss @ONLY)
    add_custom_target(installer
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${stage}
        COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --prefix ${stage}
        COMMAND ${CMAKE_COMMAND} -E copy ${icon} ${CMAKE_CURRENT_BINARY_DIR}
        COMMAND ${BESTIARY_ISCC} /Q installer.iss
        VERBATIM)
    add_dependencies(installer bestiary bestiary_console)
endif()
