adjutant_library(adjutant_scoring)
target_link_libraries(adjutant_scoring PUBLIC adjutant_parser)
target_precompile_headers(adjutant_scoring PRIVATE <algorithm> <deque> <functional> <map> <memory> <optional> <set> <string>
                          <unordered_map> <variant> <vector> <boost/container/small_vector.hpp> <fmt/core.h>)
