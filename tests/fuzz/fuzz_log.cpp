#include <cstdint>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // Reports cost far more than the replay, so only some inputs get them.
  adjutant::test::exercise_log({reinterpret_cast<const char*>(data), size}, size % 8 == 0);
  return 0;
}
