#pragma once

#include "scoring/umpire/facts.hpp"

namespace adjutant::editor {

/// Follows the turns' labels, to carry on their clock, calendar or count.
class TurnLabels : public StatementListener {
 public:
  void on_statement(const Event& event) override;
  /// Empty unless the last two differ by a step that can be taken again.
  [[nodiscard]] std::string next() const;

 private:
  std::array<std::pair<std::int64_t, std::string>, 2> latest_;  ///< Numbers and labels, the earlier first.
};

}  // namespace adjutant::editor
