adjutant_library(adjutant_cli)
target_link_libraries(adjutant_cli PUBLIC adjutant_scoring PRIVATE Boost::program_options nlohmann_json::nlohmann_json)

add_executable(adjutant main.cpp)
target_compile_definitions(adjutant PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")
target_link_libraries(adjutant PRIVATE adjutant_cli)
adjutant_warnings(adjutant)
