#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "parser/language/lexicon.hpp"

/// The fixed words of the language. Each enum has its spellings beside it, in the same order.
namespace adjutant {

struct Keyword {
  // Implicit, so that the grammar and the tables below can be written as plain strings.
  consteval Keyword(const char* spelling)
      : text(spelling), has_synonyms(std::any_of(lexicon.begin(), lexicon.end(), [&](const Synonyms& row) {
          return row.trust == Trust::always && row.keyword == spelling;
        })) {}
  std::string_view text;
  bool has_synonyms;
};

template <class Enum>
inline constexpr std::array<Keyword, 0> keywords{};

template <class Enum>
constexpr std::size_t ordinal(Enum value) {
  return static_cast<std::size_t>(value);
}

template <class Enum>
requires(!keywords<Enum>.empty()) constexpr std::string_view word(Enum value) {
  return keywords<Enum>.at(ordinal(value)).text;
}

/// Every value of an enum, in order.
template <class Enum>
inline constexpr auto every = [] {
  std::array<Enum, keywords<Enum>.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}();

/// One value for each value of an enum.
template <class Enum, class T>
struct EnumMap {
  constexpr T& operator[](Enum key) { return values[ordinal(key)]; }
  constexpr const T& operator[](Enum key) const { return values[ordinal(key)]; }
  std::array<T, keywords<Enum>.size()> values{};
};

#define ADJUTANT_KEYWORDS(Enum, ...) \
  template <>                        \
  inline constexpr auto keywords<Enum> = std::to_array<Keyword>({__VA_ARGS__})

enum class Arm : std::uint8_t { infantry, cavalry, guns, supply };
ADJUTANT_KEYWORDS(Arm, "infantry", "cavalry", "guns", "supply");

enum class Measure : std::uint8_t { men, guns, supply };
ADJUTANT_KEYWORDS(Measure, "men", "guns", "supply");

enum class Troops : std::uint8_t {
  infantry,
  militia,
  cavalry,
  battery,
  converged_grenadier,
  opolochenie,
  skirmishers,
  wagon,
  corps_hq,
  army_hq,
  ship
};
ADJUTANT_KEYWORDS(Troops, "infantry", "militia", "cavalry", "battery", "converged-grenadier", "opolochenie",
                  "skirmishers", "wagon", "corps-hq", "army-hq", "ship");

enum class Size : std::uint8_t { battalion, squadron, regiment, brigade };
ADJUTANT_KEYWORDS(Size, "battalion", "squadron", "regiment", "brigade");

enum class ShipClass : std::uint8_t { ic, ri, fr, sl, gb, rg, nb, tr, rt };
ADJUTANT_KEYWORDS(ShipClass, "ic", "ri", "fr", "sl", "gb", "rg", "nb", "tr", "rt");

/// Ascending. The naval ranks stand just below colonel, which no rule tells them from.
enum class Rank : std::uint8_t {
  lieutenant,
  captain,
  major,
  lieutenant_colonel,
  commander,
  commodore,
  admiral,
  colonel,
  brigadier_general,
  major_general,
  lieutenant_general,
  general,
  marshal
};
ADJUTANT_KEYWORDS(Rank, "lieutenant", "captain", "major", "lieutenant-colonel", "commander", "commodore", "admiral",
                  "colonel", "brigadier-general", "major-general", "lieutenant-general", "general", "marshal");

enum class Formation : std::uint8_t { army, wing, corps, division, brigade };
ADJUTANT_KEYWORDS(Formation, "army", "wing", "corps", "division", "brigade");

enum class Rating : std::uint8_t { a, b, c, d, e, f };
ADJUTANT_KEYWORDS(Rating, "a", "b", "c", "d", "e", "f");

enum class Facing : std::uint8_t { up_right, right, down_right, down_left, left, up_left };
ADJUTANT_KEYWORDS(Facing, "up-right", "right", "down-right", "down-left", "left", "up-left");

enum class Fate : std::uint8_t { destroyed, sunk, captured, killed, wounded };
ADJUTANT_KEYWORDS(Fate, "destroyed", "sunk", "captured", "killed", "wounded");

enum class Way : std::uint8_t { surrounded, melee, isolated, officer };
ADJUTANT_KEYWORDS(Way, "surrounded", "melee", "isolated", "officer");

enum class Status : std::uint8_t { isolated, routed, disordered, limbered, unsupplied, out_of_command };
ADJUTANT_KEYWORDS(Status, "isolated", "routed", "disordered", "limbered", "unsupplied", "out-of-command");

enum class Post : std::uint8_t { co, deputy, admiral, cq, aq };
ADJUTANT_KEYWORDS(Post, "co", "deputy", "admiral", "cq", "aq");

enum class Office : std::uint8_t {
  president,
  vice_president,
  secwar,
  secnav,
  sectreas,
  cabinet,
  governor,
  congressman
};
ADJUTANT_KEYWORDS(Office, "president", "vice-president", "secwar", "secnav", "sectreas", "cabinet", "governor",
                  "congressman");

enum class Role : std::uint8_t {
  co,
  cq,
  aq,
  deputy,
  admiral,
  governor,
  congressman,
  president,
  vice_president,
  secwar,
  secnav,
  sectreas
};
ADJUTANT_KEYWORDS(Role, "co", "cq", "aq", "deputy", "admiral", "governor", "congressman", "president", "vice-president",
                  "secwar", "secnav", "sectreas");

enum class PoliticalParty : std::uint8_t { republican, war_democrat, nationalist, states_righter };
ADJUTANT_KEYWORDS(PoliticalParty, "republican", "war-democrat", "nationalist", "states-righter");

enum class Policy : std::uint8_t { draft, emancipation, usct, contraband, embargo, cargo, slave_labor };
ADJUTANT_KEYWORDS(Policy, "draft", "emancipation", "usct", "contraband", "embargo", "cargo", "slave-labor");

enum class VoteOutcome : std::uint8_t { passed, failed, repealed };
ADJUTANT_KEYWORDS(VoteOutcome, "passed", "failed", "repealed");

/// A player's background, and the source of his points.
enum class Sphere : std::uint8_t { political, military };
ADJUTANT_KEYWORDS(Sphere, "political", "military");

enum class MapSize : std::uint8_t { full, small };
ADJUTANT_KEYWORDS(MapSize, "full", "small");

enum class Result : std::uint8_t { defeat_in_detail, major_victory, minor_victory, maneuver_victory, draw };
ADJUTANT_KEYWORDS(Result, "defeat-in-detail", "major-victory", "minor-victory", "maneuver-victory", "draw");

enum class Level : std::uint8_t { major_defeat, minor_defeat, draw, minor_victory, major_victory };
ADJUTANT_KEYWORDS(Level, "major-defeat", "minor-defeat", "draw", "minor-victory", "major-victory");

enum class Book : std::uint8_t { score, bonus, total, engagement, unassigned };
ADJUTANT_KEYWORDS(Book, "score", "bonus", "total", "engagement", "unassigned");

/// What a name is the name of.
enum class NameKind : std::uint8_t { unit, leader, army, side, player, city, objective };
ADJUTANT_KEYWORDS(NameKind, "unit", "leader", "army", "side", "player", "city", "objective");

#undef ADJUTANT_KEYWORDS

}  // namespace adjutant
