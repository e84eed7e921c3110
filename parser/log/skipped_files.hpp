#pragma once

#include <set>

#include "parser/text/files.hpp"

namespace adjutant {

/// All that one reading of a log came to.
struct Reach {
  struct Inclusion {
    std::string pattern;
    Location where;
    bool may_skip_turns = false;  ///< It is a wildcard, or its file opens a turn.
  };

  std::vector<Inclusion> inclusions;  ///< Each `include` line once.
  std::set<std::string> files;        ///< By identity.
  std::set<std::int64_t> turns;
};

/// A warning for each file that lies beside the log's own and seems to belong with them, but that no `include` reads.
std::vector<Diagnostic> skipped_files(const Reach& reach, FileReader& files);

}  // namespace adjutant
