adjutant_library(adjutant_cli)
target_link_libraries(adjutant_cli PUBLIC adjutant_scoring PRIVATE Boost::program_options nlohmann_json::nlohmann_json)
target_precompile_headers(adjutant_cli PRIVATE <algorithm> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <string>
                          <unordered_map> <variant> <vector> <boost/container/small_vector.hpp> <fmt/core.h>
                          ${PROJECT_SOURCE_DIR}/scoring/replay.hpp)

add_executable(adjutant main.cpp)
target_compile_definitions(adjutant PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")
target_link_libraries(adjutant PRIVATE adjutant_cli)
adjutant_warnings(adjutant)
