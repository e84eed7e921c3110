#pragma once

#include "parser/gamefiles/set_up.hpp"
#include "scoring/reconciling/standing.hpp"

namespace adjutant {

/// What the paths and the nations' numbers in a game's saves stand for in a log.
class SaveKey {
 public:
  /// From the log's own `oob` and `nations`.
  explicit SaveKey(const Game& game);
  /// For a log without those, from the set-up that its scenario gives. They are matched by names and titles.
  SaveKey(const Game& game, const tiller_files::SetUp& set_up);

  [[nodiscard]] std::size_t size() const { return pieces_.size(); }
  /// The paths in a save that stand for nothing in the log.
  [[nodiscard]] std::size_t strangers_in(const tiller_files::Save& save) const;
  /// `last_seen` has, for each path, the last turn of any save that has it.
  [[nodiscard]] reconciling::Standing standing_in(const tiller_files::Save& save,
                                                  const std::map<std::string, std::int64_t>& last_seen) const;

 private:
  [[nodiscard]] SideId holder_of(const tiller_files::Objective& objective, const reconciling::Standing& standing) const;

  const Game& game_;
  std::map<std::string, PieceId> pieces_;
  std::array<std::vector<std::int64_t>, 2> nations_;
};

}  // namespace adjutant
