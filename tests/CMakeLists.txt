find_package(GTest CONFIG REQUIRED)
find_path(RAPIDCHECK_INCLUDE_DIR rapidcheck.h REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/fuzz_[a-z]+\\.cpp$")
add_executable(adjutant_tests ${sources})
adjutant_batches(adjutant_tests ${sources})
adjutant_headers(adjutant_tests <gmock/gmock.h> <nlohmann/json.hpp>)
add_dependencies(adjutant_tests adjutant)
target_compile_definitions(adjutant_tests PRIVATE ADJUTANT_ROOT="${PROJECT_SOURCE_DIR}"
                                                  ADJUTANT_BIN="$<TARGET_FILE_DIR:adjutant>")
# Optimising the tests would cost far more time than it saves.
target_compile_options(adjutant_tests PRIVATE -O0)
target_include_directories(adjutant_tests SYSTEM PRIVATE ${RAPIDCHECK_INCLUDE_DIR})
target_link_libraries(adjutant_tests PRIVATE adjutant_cli nlohmann_json::nlohmann_json GTest::gmock_main
                                             ${RAPIDCHECK_LIBRARY})
add_test(NAME adjutant_tests COMMAND adjutant_tests)

foreach(fuzzer fuzz_log fuzz_import)
  if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
    add_executable(${fuzzer} fuzz/${fuzzer}.cpp fuzz/targets.cpp)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  else()
    # Never built, but listed for clang-tidy.
    add_library(${fuzzer} OBJECT EXCLUDE_FROM_ALL fuzz/${fuzzer}.cpp)
  endif()
  target_link_libraries(${fuzzer} PRIVATE adjutant_cli)
endforeach()
