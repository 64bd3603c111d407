# Compiler settings, and the helpers that declare one target per folder.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache passes over files that use precompiled headers unless told these.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    add_compile_options(-fno-emulated-tls) # See packaging/windows/toolchain.cmake.
    add_link_options(LINKER:--stack,8388608) # The limits on nesting assume Linux's 8 MB, not the default of 1 MB.
endif()
# Designated initialisers leave out members on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${BESTIARY_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # The first lets ccache keep precompiled headers. libstdc++ 12's own stable_sort trips the second.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp" -Wno-deprecated-declarations)
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Three precompiled headers serve every target: `core` has Qt, `games` adds the interfaces that every game
# uses, and `widgets` adds Qt's widgets.
function(bestiary_precompile name header)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch_${name}.cpp CONTENT "")
    add_library(pch_${name} STATIC ${PROJECT_BINARY_DIR}/pch_${name}.cpp)
    target_link_libraries(pch_${name} PRIVATE ${ARGN})
    target_precompile_headers(pch_${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/pch_${header}.h)
endfunction()
bestiary_precompile(core core Qt6::Gui)
bestiary_precompile(games games Qt6::Gui)
bestiary_precompile(widgets widgets Qt6::Widgets)

# Gives `target` the precompiled header `kind`, and every source of the current folder and of those of its
# subfolders that are no target themselves.
function(bestiary_folder_sources target kind)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    file(GLOB inner CONFIGURE_DEPENDS */*.cpp */*.h)
    foreach(source IN LISTS inner)
        get_filename_component(folder ${source} DIRECTORY)
        if(NOT EXISTS ${folder}/CMakeLists.txt)
            list(APPEND sources ${source})
        endif()
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    target_precompile_headers(${target} REUSE_FROM pch_${kind})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
endfunction()

# bestiary_library(NAME core|games|widgets [PUBLIC libraries...] [PRIVATE libraries...])
function(bestiary_library name kind)
    add_library(${name} STATIC)
    bestiary_folder_sources(${name} ${kind})
    target_link_libraries(${name} ${ARGN})
endfunction()

# Embeds the files that match the patterns under resources/; resources/a/b is read as ":/a/b".
function(bestiary_resources target)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${base} FILES ${files})
endfunction()
