#pragma once

#include "scoring/umpire.hpp"

namespace adjutant {

/// Finds units' names in the umpire's own words, where those will be published to somebody who should not know them.
class Indiscretions : public StatementListener {
 public:
  explicit Indiscretions(Umpire& umpire) : umpire_(umpire) { umpire.watch(*this); }

  void on_statement(const Event& event) override;

  std::vector<std::pair<TurnNumber, Diagnostic>> found;

 private:
  void check(const std::optional<Name>& text, Hearers readers);

  Umpire& umpire_;
};

}  // namespace adjutant
