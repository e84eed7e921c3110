cmake_minimum_required(VERSION 3.18)
project(adjutant VERSION 1.0.0 DESCRIPTION "Keeps score for play-by-email wargames" LANGUAGES CXX)

option(ADJUTANT_TESTS "Build the tests (needs GoogleTest and RapidCheck)" OFF)
option(ADJUTANT_WERROR "Treat compiler warnings in the source as errors" OFF)
# Most of the build time goes on templates that every file instantiates anew. A whole library at once takes half as
# long as its folders, but needs 4 GB, and any change compiles it all again.
set(ADJUTANT_BATCH folder CACHE STRING "What is compiled as one: a file, a folder or a library")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# -O3 takes longer to build and runs no faster.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# For Clang.
set(sanitizers -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
if(CMAKE_BUILD_TYPE MATCHES "^(Sanitize|Fuzz)$")
  add_compile_options(-O1 ${sanitizers} "$<$<CONFIG:Fuzz>:-fsanitize=fuzzer-no-link;-fno-sanitize-coverage=stack-depth>")
  add_link_options(-fsanitize=address,undefined)
endif()
# Or else ccache could never give a precompiled header back.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

if(CMAKE_CROSSCOMPILING)
  include(cli/libraries-cross.cmake)
else()
  include(cli/libraries.cmake)
endif()

function(adjutant_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                                             $<$<BOOL:${ADJUTANT_WERROR}>:-Werror>)
  endif()
endfunction()

# A file whose name ends in -posix or -win32 is compiled only for that system.
if(WIN32)
  set(other_system posix)
else()
  set(other_system win32)
endif()

function(adjutant_headers target)
  if(NOT ADJUTANT_BATCH STREQUAL "library")
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()

function(adjutant_batches target)
  if(NOT ADJUTANT_BATCH STREQUAL "file")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  endif()
  adjutant_headers(${target} <algorithm> <functional> <map> <memory> <optional> <set> <variant>
                   <boost/container/small_vector.hpp> <fmt/format.h>)
  foreach(source IN LISTS ARGN)
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(folder ${folder} NAME)
    if(ADJUTANT_BATCH STREQUAL "library")
      set(folder all)
    endif()
    if(source MATCHES "-win32\\.cpp$")
      set(folder win32) # Apart, so that the macros of windows.h reach no other file.
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    if(source MATCHES "-${other_system}\\.cpp$")
      set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
  endforeach()
endfunction()

# A library of every source file in the calling folder.
function(adjutant_library target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/cli/web/")
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  adjutant_warnings(${target})
  adjutant_batches(${target} ${sources})
endfunction()

add_subdirectory(parser)
add_subdirectory(scoring)
if(NOT EMSCRIPTEN)
  add_subdirectory(cli)
endif()
add_subdirectory(cli/web)

if(WIN32)
  add_subdirectory(tests/windows EXCLUDE_FROM_ALL)
endif()
if(ADJUTANT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The adjutant maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "It replays a plain-text turn log under the NHWC, CWOL, Tiller and ACWGC rules.")
include(CPack)
