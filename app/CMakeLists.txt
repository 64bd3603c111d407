add_subdirectory(window)
add_subdirectory(commands)

function(bestiary_program name)
    add_executable(${name} ${ARGN})
    bestiary_folder_sources(${name} widgets)
    target_link_libraries(${name} PRIVATE app_commands)
    target_compile_definitions(${name} PRIVATE BESTIARY_VERSION="${PROJECT_VERSION}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

bestiary_program(bestiary WIN32)
if(WIN32) # There a program either always has a console or never prints to one, so there are two.
    bestiary_program(bestiary_console)
endif()
