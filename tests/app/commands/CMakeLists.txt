bestiary_test(commands widgets core_operations)

set(program bestiary)
if(WIN32)
    set(program bestiary_console)
endif()
add_dependencies(test_commands ${program})
target_compile_definitions(test_commands PRIVATE BESTIARY_PROGRAM="${drive}$<TARGET_FILE:${program}>")
