#pragma once

#include <deque>

#include "scoring/adjutant.hpp"
#include "scoring/standings/career.hpp"

namespace adjutant {

/// One club's own table, in its own points and order.
class League {
 public:
  /// Only the members' `home` club has their opening points and duties, and those who have not played.
  League(const RuleBook& club, const Settings& settings, const std::vector<Member>& members, std::optional<Ranking> by,
         bool is_home);
  League(const League&) = delete;
  League& operator=(const League&) = delete;

  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string_view club() const { return club_.name; }
  [[nodiscard]] const std::vector<Career>& careers() const { return careers_; }
  /// Returns it for the data.
  Datum add_to(Report& report) const;
  /// For a spreadsheet: a row for each club and player.
  static Table sheet(const std::deque<League>& leagues, const Clubs& clubs);

 private:
  /// The higher, the better.
  [[nodiscard]] std::array<Fraction, 3> merit(const Career& career) const;
  [[nodiscard]] std::string order() const;
  [[nodiscard]] Table table() const;
  [[nodiscard]] Table ranks() const;
  [[nodiscard]] Table promotions() const;
  [[nodiscard]] Table sides() const;

  const RuleBook& club_;
  const AccountKind* currency_ = nullptr;
  Ranking by_;
  std::vector<Rung> ladder_;
  std::vector<Career> careers_;
};

}  // namespace adjutant
