#include <cstdint>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  adjutant::test::exercise_log({reinterpret_cast<const char*>(data), size}, adjutant::test::Effort::sample);
  return 0;
}
