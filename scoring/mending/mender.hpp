#pragma once

#include "parser/files.hpp"
#include "scoring/settings.hpp"

/// Finds what a refused statement was meant to be.
namespace adjutant::mending {

struct Mending {
  Origin origin;
  std::string typed;
  std::vector<Fix> fixes;  ///< Never empty.
};

/// Reads the files as one log, and takes each lone fix for granted in judging the lines after it. It gives up quietly
/// after `most` refusals, or at a mistake that stops the reading.
std::vector<Mending> find_fixes(FileReader& files, const std::vector<InputFile>& log, const Settings& settings,
                                std::size_t most);

}  // namespace adjutant::mending
