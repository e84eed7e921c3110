#pragma once

#include "cli/report/report.hpp"
#include "scoring/umpire.hpp"

namespace adjutant::cli {

/// One list in the state of play. Its rows serve the report, the JSON and the CSV alike.
struct Listing {
  std::string key;  ///< In JSON, where each column is a field named in lower case.
  std::string heading;
  Table table;
};

/// With a side, nothing that tells of the other's units, strengths or positions.
std::vector<Listing> situation(const Umpire& umpire, std::optional<SideId> side);

}  // namespace adjutant::cli
