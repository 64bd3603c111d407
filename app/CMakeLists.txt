add_subdirectory(window)
add_subdirectory(commands)

add_executable(bestiary)
bestiary_folder_sources(bestiary widgets)
target_link_libraries(bestiary PRIVATE app_commands)
target_compile_definitions(bestiary PRIVATE BESTIARY_VERSION="${PROJECT_VERSION}")
set_target_properties(bestiary PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
