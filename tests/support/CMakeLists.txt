add_library(test_support STATIC testing.cpp)
target_link_libraries(test_support PUBLIC core_base Qt6::Test rapidcheck)
target_compile_definitions(test_support PRIVATE BESTIARY_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")

add_library(test_main_core STATIC main_core.cpp)
target_link_libraries(test_main_core PUBLIC test_support)

add_library(test_main_widgets STATIC main_widgets.cpp)
target_link_libraries(test_main_widgets PUBLIC test_support widgets_controls)
