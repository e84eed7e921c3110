#pragma once

#include "scoring/standings/club_table.hpp"

namespace adjutant {

/// One member's season with one club.
struct Career {
  /// A game, or a duty.
  struct Step {
    std::optional<std::string> date;
    std::string what;
    const ClubGame* game = nullptr;
    const Appearance* part = nullptr;
    Showdown showdown;
    Points points;
    Points total;                      ///< With these.
    std::vector<const Rung*> reached;  ///< By them.
  };

  /// `book` is the club's among the table's. The opening points and duties count only for a member's `home` club.
  Career(const Member& of, const RuleBook& club, std::optional<std::size_t> book, const std::vector<Rung>& ladder,
         bool is_home);

  [[nodiscard]] Points total() const { return opening + points + duties; }
  [[nodiscard]] std::int64_t count(Finish finish) const;
  [[nodiscard]] Cell by_level(Finish finish) const;
  /// The highest that his points give him, or that they put within reach. Null if there is none.
  [[nodiscard]] const Rung* rank(bool with_approval = false) const;
  [[nodiscard]] const Rung* next_rank() const;
  /// "Captain, with 52.50 points; 7.50 more make a major".
  [[nodiscard]] std::string standing() const;

  /// The rows of his service record.
  [[nodiscard]] Table record() const;
  [[nodiscard]] Table opponents() const;

  const Member* member;
  const std::vector<Rung>* rungs;
  std::string side;  ///< The one that he belongs to, if a sheet says.
  bool has_points;
  bool has_opening = false;
  std::vector<Step> steps;
  std::vector<const ClubGame*> games;
  Points opening;
  Points points;  ///< From games.
  Points duties;
  std::int32_t place = 0;
};

/// A rank's name, or nothing.
Cell name_of(const Rung* rung);

}  // namespace adjutant
