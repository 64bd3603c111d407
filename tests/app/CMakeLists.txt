bestiary_test(app widgets app_window)
add_dependencies(test_app bestiary)
target_compile_definitions(test_app PRIVATE BESTIARY_PROGRAM="$<TARGET_FILE:bestiary>")
