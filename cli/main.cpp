#include "cli/platform/platform.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
  return adjutant::cli::start(adjutant::platform::arguments(argc, argv), ADJUTANT_VERSION);
}
