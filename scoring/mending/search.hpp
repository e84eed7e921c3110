#pragma once

#include "scoring/mending/rehearsal.hpp"
#include "scoring/mending/unmended.hpp"

namespace adjutant::mending {

struct Found {
  struct Line {
    std::string tried;  ///< As the rehearsal knows it.
    std::string written;
    Caveat caveat;
  };

  std::vector<Line> lines;  ///< Each holds, and each differs in meaning.
  bool is_untried = false;  ///< It has readings, but the rehearsal is too spent to try them.
};

/// Tries the table of rewrites, and then ever more doubtful repairs, until something holds. A reading with a caveat is
/// tried only if none without one holds. `caveat` is one that every reading has.
Found search_for(Span typed, const Caveat& caveat, Rehearsal& rehearsal, const Unmended& unmended);

}  // namespace adjutant::mending
