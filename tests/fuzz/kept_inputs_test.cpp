// The fuzzers' seeds, and every input that has ever broken one of them.

#include <gtest/gtest.h>

#include "tests/fuzz/targets.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

TEST(KeptFuzzInputs, Logs) {
  for (const fs::path& input : project_files("tests/fuzz/log", ""))
    EXPECT_NO_THROW(exercise_log(read_file(input))) << input;
}

TEST(KeptFuzzInputs, Scenarios) {
  for (const fs::path& input : project_files("tests/fuzz/import", ""))
    EXPECT_NO_THROW(exercise_import(read_file(input))) << input;
}

}  // namespace
}  // namespace adjutant::test
