#include "cli/program.hpp"

int main(int argc, char** argv) { return adjutant::cli::run({argv + 1, argv + argc}, ADJUTANT_VERSION); }
