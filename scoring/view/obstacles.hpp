#pragma once

#include <functional>

#include "scoring/replay/replay.hpp"

namespace adjutant {

/// Why a log without errors cannot be sealed or published yet.
struct Obstacles {
  std::vector<std::string> reasons;  ///< "a seal is broken".
  std::vector<Diagnostic> diagnostics;

  void add(const std::string& reason, Diagnostic diagnostic);
  /// "Nothing was added, because ...".
  [[nodiscard]] std::string after(std::string_view outcome) const;
};

Obstacles broken_seals(const Replay& replay);
/// Adds each file that is passed over, even if its `include` is marked as checked: next week it would be another.
void add_skipped_files(Obstacles& obstacles, const Replay& replay);
/// Adds each secret that the umpire has neither released nor withheld, of those that are about to leave.
void add_secrets(Obstacles& obstacles, const Replay& replay,
                 const std::function<bool(const Indiscretion&)>& is_leaving);
void add_shared_addresses(Obstacles& obstacles, const Game& game);

}  // namespace adjutant
