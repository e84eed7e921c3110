#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/standings/club_table.hpp"

namespace adjutant {

/// One club's own table, in its own points and order.
class League {
 public:
  League(const RuleBook& club, const Clubs& clubs, const std::vector<Member>& members, std::optional<Ranking> by);

  [[nodiscard]] bool empty() const { return lines_.empty(); }
  /// Returns it for the data.
  Datum add_to(Report& report) const;
  /// Adds its columns to a sheet that has a row for each of the members, in their order.
  void add_columns(Table& sheet, const std::vector<Member>& members) const;

 private:
  struct Line {
    const Member* member;
    std::int32_t rank = 0;
    std::int64_t games = 0;
    std::vector<const ClubGame*> played;
    std::map<Finish, std::int64_t> finishes;
    std::map<Finish, std::map<Result, std::int64_t>> levels;
    Points points;

    [[nodiscard]] std::int64_t count(Finish finish) const {
      return finishes.contains(finish) ? finishes.at(finish) : 0;
    }
    [[nodiscard]] Cell by_level(Finish finish) const;
    /// The higher, the better.
    [[nodiscard]] std::array<Fraction, 3> merit(Ranking by) const;
  };

  [[nodiscard]] std::string order() const;

  const RuleBook& club_;
  const AccountKind* currency_ = nullptr;
  Ranking by_;
  std::vector<Line> lines_;
};

}  // namespace adjutant
