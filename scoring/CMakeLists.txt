adjutant_library(adjutant_scoring)
# The page shares these style sheets.
foreach(name report map)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}/${name}.css)
  file(READ ${name}/${name}.css style)
  file(CONFIGURE OUTPUT ${name}.css.inc CONTENT "R\"css(\n@style@)css\"\n" @ONLY)
endforeach()
target_include_directories(adjutant_scoring PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
adjutant_headers(adjutant_scoring <boost/container/stable_vector.hpp> <tsl/robin_map.h>)
target_link_libraries(adjutant_scoring PUBLIC adjutant_parser tsl::robin_map PRIVATE nlohmann_json::nlohmann_json dtl::dtl
                                                                                  md::md)
# dtl before 1.21 has a mistake in a function that nothing calls, which GCC 15 and Clang 19 began to look for.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  target_compile_options(adjutant_scoring PRIVATE -Wno-template-body)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  set_source_files_properties(compare/alignment.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()
