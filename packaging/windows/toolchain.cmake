# Compiles for 64-bit Windows on Debian: Clang, with MinGW-w64's headers and GCC's C++ library.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triple x86_64-w64-mingw32)

set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)
# GCC's C++ library emulates thread_local, and code that calls std::call_once links only if it does the same.
# But emulated storage is freed before the destructors of the objects in it run. The thread then crashes unseen,
# holding a lock that the program waits for when it exits. So Bestiary, and the files of Qt that have such objects,
# turn it off again. The definition stops MinGW from defining a function that Clang has.
set(CMAKE_CXX_FLAGS_INIT "-femulated-tls -D__INTRINSIC_DEFINED___cpuidex")
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fuse-ld=lld -pthread")
endforeach()

# Where libraries.sh puts what it builds.
get_filename_component(BESTIARY_WINDOWS_LIBRARIES ${CMAKE_CURRENT_LIST_DIR}/../../build/windows-libraries/installed REALPATH)
set(CMAKE_FIND_ROOT_PATH ${BESTIARY_WINDOWS_LIBRARIES} /usr/${triple})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# Qt's own tools, such as moc, are the system's.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_core /usr/lib/*/cmake/Qt6CoreTools)
cmake_path(GET host_core PARENT_PATH host_packages)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
