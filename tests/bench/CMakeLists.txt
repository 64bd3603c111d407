# The programs that bench.py runs. The two floors link nothing of ours.
add_executable(bench_empty_window empty_window.cpp)
target_link_libraries(bench_empty_window PRIVATE Qt6::OpenGLWidgets)
add_executable(bench_parse parse.cpp)
target_link_libraries(bench_parse PRIVATE nlohmann_json::nlohmann_json)
add_executable(bench_editing editing.cpp)
target_link_libraries(bench_editing PRIVATE app_window)
target_precompile_headers(bench_editing REUSE_FROM pch_widgets)

set_target_properties(bench_empty_window bench_parse bench_editing PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
