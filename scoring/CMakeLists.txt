adjutant_library(adjutant_scoring)
if(ADJUTANT_UNITY)
  target_precompile_headers(adjutant_scoring PRIVATE <boost/container/stable_vector.hpp> <tsl/robin_map.h>)
endif()
target_link_libraries(adjutant_scoring PUBLIC adjutant_parser tsl::robin_map PRIVATE nlohmann_json::nlohmann_json dtl::dtl
                                                                                  md::md)
# dtl before 1.21 has a mistake in a function that nothing calls, which GCC 15 began to look for.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  target_compile_options(adjutant_scoring PRIVATE -Wno-template-body)
endif()
