#pragma once

#include "scoring/compare/usage.hpp"

namespace adjutant {

/// One thing that two logs call by different names.
struct Renamed {
  struct Half {
    std::string_view reference;
    std::string name;  ///< Empty for a square.
    std::size_t statement;
  };

  std::string_view what;
  Half a;
  Half b;
  std::string grounds;
  bool sure = false;  ///< Its declaration and its use agree, and nothing speaks against it.
};

/// In A's order. A name that both logs have is never part of one. The references point into the logs.
std::vector<Renamed> find_renames(const Usage& a, const Usage& b);

}  // namespace adjutant
