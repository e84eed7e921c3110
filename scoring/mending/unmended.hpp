#pragma once

#include <set>

#include "scoring/mending/guard.hpp"

namespace adjutant::mending {

/// What the lines that are left wrong speak of. The game lacks them, so a fix must not be inferred from that part of
/// it.
class Unmended {
 public:
  void add(const Statement& statement, const Gist& gist);

  /// For a fix that fills in the rest of a name, or the number of the next turn.
  [[nodiscard]] Caveat check_filling_in(const Candidate& candidate, const Gist& typed) const;
  /// For a fix whose rivals were ruled out only by the state of play.
  [[nodiscard]] Caveat check_ruling_out(const Gist& typed) const;

 private:
  std::set<std::string> names_;
  std::set<std::string> declared_words_;
  bool has_turn_ = false;
};

}  // namespace adjutant::mending
