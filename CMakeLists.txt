cmake_minimum_required(VERSION 3.22)
project(Bestiary VERSION 0.1.0 DESCRIPTION "A desktop editor for game creatures" LANGUAGES C CXX)

option(BESTIARY_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)
option(BESTIARY_FUZZERS "Build the fuzzers; the fuzz preset has the compiler and flags that they need" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent Widgets OpenGL OpenGLWidgets Svg LinguistTools)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(assimp REQUIRED)
# libzip's CMake package on Debian demands its command-line tools; pkg-config does not.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

if(BUILD_TESTING OR BESTIARY_FUZZERS)
    add_subdirectory(tests/fuzz/targets)
endif()
if(BESTIARY_FUZZERS)
    add_subdirectory(tests/fuzz/driver)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
