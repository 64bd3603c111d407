find_package(Qt6 REQUIRED COMPONENTS Test OpenGLWidgets)
find_package(rapidcheck REQUIRED)

if(WIN32)
    set(drive Z:) # Where Wine shows the files of the machine that builds.
endif()

add_subdirectory(support)

if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(bench)
    add_subdirectory(screenshots)
    find_program(XVFB_RUN xvfb-run)
    find_package(Python3 3.10 COMPONENTS Interpreter)
endif()
if(Python3_FOUND)
    add_test(NAME tools COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/tools/test_checks.py)
    set_tests_properties(tools PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_append:$<TARGET_FILE_DIR:Qt6::lupdate>)
endif()

# Optimising the tests' own code would take longer than it saves. Their precompiled headers must match.
add_compile_options(-O0)
bestiary_precompile(core_tests games Qt6::Gui)
bestiary_precompile(widgets_tests widgets Qt6::Widgets)

# The programs of the tests with each label.
add_custom_target(core_tests)
add_custom_target(widgets_tests)

# bestiary_test(NAME core|widgets libraries...): one program from every source in the current folder.
# Widget tests get a private X server where xvfb-run is installed, so that they never take the user's focus.
function(bestiary_test name kind)
    add_executable(test_${name})
    bestiary_folder_sources(test_${name} ${kind}_tests)
    target_link_libraries(test_${name} PRIVATE test_main_${kind} ${ARGN})
    add_dependencies(${kind}_tests test_${name})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(kind STREQUAL widgets AND XVFB_RUN)
        set(display env QT_QPA_PLATFORM=xcb ${XVFB_RUN} -a -s "-screen 0 2800x1800x24")
    endif()
    add_test(NAME ${name} COMMAND ${display} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:test_${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 LABELS ${kind}) # The sanitizers make them slow.
    if(kind STREQUAL widgets) # xvfb-run -a can give two servers one number when they start together.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    endif()
endfunction()

set(programs core/* fuzz app/commands)
if(NOT CMAKE_CROSSCOMPILING) # Wine runs only the tests of the core and of the command line.
    list(APPEND programs widgets/* app)
endif()
list(TRANSFORM programs APPEND /CMakeLists.txt)
file(GLOB folders CONFIGURE_DEPENDS ${programs})
foreach(list_file IN LISTS folders)
    get_filename_component(folder ${list_file} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
