#pragma once

#include "scoring/umpire/reporter.hpp"

namespace adjutant {

/// Tells which assumed values bear on a report that shows only part of a game.
class Reliance : public StatementListener {
 public:
  explicit Reliance(Umpire& umpire);

  /// The report rests on whatever has been read since the last statement, or the last `restart`.
  void rely();
  void restart();
  void on_statement(const Event& /*event*/) override { restart(); }

  [[nodiscard]] bool relies_on(const Assumption& assumption) const;
  /// Those relied on, and those that a club says lie behind such a report. A side is told of no others.
  [[nodiscard]] Assumed bearing_on(Showing showing) const;

 private:
  struct Watched {
    const SettingValue* value;
    std::uint64_t reads = 0;
    bool relied_on = false;
  };

  const Umpire& umpire_;
  std::vector<Watched> watched_;
};

}  // namespace adjutant
