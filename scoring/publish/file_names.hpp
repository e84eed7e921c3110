#pragma once

#include <set>
#include <string>

namespace adjutant {

/// Names for the files of one folder that are safe on any system, and differ by more than letter case.
class FileNames {
 public:
  /// Without an ending. `otherwise` is new each time and has an underscore, as in `player_7`. It is added if the name
  /// alone will not do.
  std::string next(const std::string& name, const std::string& otherwise);

 private:
  std::set<std::string> taken_;
};

}  // namespace adjutant
