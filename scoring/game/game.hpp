#pragma once

#include <deque>
#include <forward_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parser/text/diagnostics.hpp"
#include "scoring/books/quantities.hpp"
#include "scoring/books/seals.hpp"
#include "scoring/books/settings.hpp"
#include "scoring/game/board.hpp"
#include "scoring/game/politics.hpp"

/// The state of play.
namespace adjutant {

struct Named {
  std::string name;
  std::string title;
  Origin declared;
  std::forward_list<std::string> former_names;  ///< The latest first.
  std::forward_list<std::string> former_titles;

  /// "8cuir (8e Cuirassiers)", or the title alone if the name is in it.
  [[nodiscard]] std::string full_name() const;
};

struct Side : Named {
  SideId id;
  bool first = false;
  bool written = false;     ///< False while only `rules` has declared it.
  bool has_armies = false;  ///< Without `army` lines, a side is its own single army.
  std::vector<ArmyId> armies;
  std::vector<std::int64_t> nations;  ///< By the numbers that a save has for an objective's holder.
  Government government;
};

/// What one army has lost to another.
struct Toll {
  ByArm itemised;
  ByArm remainder;  ///< What `totals` added.
  EnumMap<Arm, TurnNumber> totals_turn;
  TurnNumber warned_turn = 0;

  [[nodiscard]] ByArm all() const;
  /// Of the arms that count in men.
  [[nodiscard]] TurnNumber latest_totals() const {
    return std::max({totals_turn[Arm::infantry], totals_turn[Arm::cavalry], totals_turn[Arm::guns]});
  }
};

struct Army : Named {
  ArmyId id;
  SideId side;
  std::optional<Men> stated_men;
  ByArm fielded;  ///< By its land units, with reinforcements.
  std::int64_t units_counted = 0;
  bool is_from_scenario = false;  ///< So the log has all its units, however few.
  ByArm lost;
  ByArm unsplit;                    ///< The part of that which is in no toll, because nobody knows to whom it was lost.
  std::vector<Toll> tolls;          ///< By enemy army.
  std::vector<PieceId> commanders;  ///< Its leaders who command an army, in order.
  bool in_use = false;              ///< Whether a declaration has relied on it.
};

enum class Action : std::uint8_t { fire, melee, battle, casualties, capture, order };
enum class Departure : std::uint8_t { destroyed, captured, killed, wounded, withdrawn, rejoined, merged, missing };

/// How a unit or leader left play.
struct Exit {
  Departure how{};
  Action action = Action::order;
  std::optional<Way> way;
  std::optional<ArmyId> by;
  std::optional<PieceId> by_piece;
  Strength taken = 0;  ///< What a captured unit had, and so the most that can be recaptured.
  TurnNumber turn = 0;
  std::uint64_t statement = 0;
  Origin origin;
  bool surrendered = false;  ///< The log says `captured`, whether or not the rules count it as a capture.
};

struct Officer {
  Rank rank{};
  Formation commands{};
  std::optional<Rating> command;
  std::optional<Rating> leadership;

  /// His own, and the nearest on the other side of the line between colonels and generals.
  [[nodiscard]] std::array<Rank, 2> ranks_mistaken_for() const {
    return {rank, rank >= Rank::brigadier_general ? Rank::colonel : Rank::brigadier_general};
  }
};

struct Posts {
  std::optional<PlayerId> co;
  std::optional<PlayerId> deputy;
  std::optional<PlayerId> admiral;
  std::optional<PieceId> cq;
  std::optional<PieceId> aq;
};

/// A unit, or a leader on the map.
struct Piece : Named {
  PieceId id;
  ArmyId army;
  SideId side;
  std::optional<Officer> officer;  ///< Only for a leader.
  Kind kind;
  std::optional<Arm> arm;  ///< None for a leader or a ship.
  EnumMap<Status, bool> marks;
  std::optional<Strength> strength;
  std::uint64_t last_listed = 0;  ///< The latest statement that had it in a list, to notice a name listed twice.
  std::optional<Exit> exit;
  std::optional<Spot> spot;
  std::optional<Facing> facing;
  std::optional<State> state;
  std::optional<PieceId> parent;  ///< Only for a detached part.
  Posts posts;
  TurnNumber declared_turn = 0;
  std::string formation;  ///< Such as its brigade. No rule reads it: it tells namesakes apart.
  std::string path;       ///< In the game's order of battle.
  Strength lost = 0;

  [[nodiscard]] bool in_play() const { return !exit; }
  [[nodiscard]] bool is_missing() const { return exit && exit->how == Departure::missing; }
  [[nodiscard]] const Hex* hex() const { return spot ? std::get_if<Hex>(&*spot) : nullptr; }
  [[nodiscard]] bool is_leader() const { return officer.has_value(); }
  [[nodiscard]] bool is_ship() const { return kind.ship.has_value(); }
  [[nodiscard]] bool is_land_unit() const { return arm.has_value(); }
  /// "guard infantry battalion", or a leader's rank.
  [[nodiscard]] std::string what() const;
  /// "captured", "withdrawn". Only when it is out of play.
  [[nodiscard]] std::string_view fate() const;
  /// The same, but a ship that struck or a brigade that gave up in a battle is "captured", as the log has it.
  [[nodiscard]] std::string_view fate_as_logged() const;
};

/// A corps, division or the like.
struct Grouping {
  std::string label;
  Formation level{};
  const Grouping* within = nullptr;
  Origin declared;
};

/// What a `scenario` line says.
struct ScenarioFacts {
  std::string title;
  std::string starts;
  std::optional<std::int64_t> mover;
  std::string terrain;
  Origin origin;
};

/// When a game was saved. The middle of a turn comes before its close.
struct SavePoint {
  TurnNumber turn = 0;
  bool is_close = true;
  friend auto operator<=>(const SavePoint&, const SavePoint&) = default;
};

/// Units or leaders of one kind that were captured without ever being declared. Only `totals` counts their men.
struct Captives {
  Piece as_piece;  ///< Stands for them all, under a name such as "3 batteries". It is not among the game's pieces.
  std::int64_t count = 0;
};

struct Player : Named {
  PlayerId id;
  SideId side;
  std::optional<ArmyId> army;
  std::optional<PoliticalParty> party;
  std::optional<Rank> rank;
  Sphere background = Sphere::military;
  std::optional<Points> opening_score;
  std::optional<Origin> retired;
  int offices = 0;
  bool wants_no_party = false;  ///< The log says so, and has not just left it out.
  std::string email;
  TurnNumber joined = 0;

  /// A player of a side plays all its armies.
  [[nodiscard]] bool plays(const Army& one) const { return army ? army == one.id : side == one.side; }
};

enum class SiteKind : std::uint8_t { city, objective, loc };

struct Site : Named {
  SiteId id;
  SiteKind kind{};
  std::optional<Spot> spot;
  std::optional<SideId> holder;
  std::optional<Origin> taken;
  std::int64_t level = 0;          ///< Of a city.
  std::optional<State> state;      ///< Of a city.
  Points points;                   ///< Of an objective.
  std::optional<SideId> main_for;  ///< The side whose main starting position it is.
  ArmyId army;                     ///< Of a loc.
  std::vector<Hex> centres;        ///< Of a loc.
};

/// A draw, or a victory and its winner.
struct Outcome {
  Result result = Result::draw;
  std::optional<SideId> winner;

  /// On the scale of draw, minor and major, where a victory of any other kind is a major one.
  [[nodiscard]] Outcome graded() const {
    return {!winner || result == Result::minor_victory ? result : Result::major_victory, winner};
  }
  friend bool operator==(const Outcome&, const Outcome&) = default;
};

struct Ending {
  std::optional<Outcome> stated;   ///< Unless it was refused.
  std::optional<Outcome> outcome;  ///< The stated result, or else the Victory Dialog's.
  TurnNumber completed_turns = 0;
  std::string why;
  Origin origin;
  bool by_play = false;  ///< With neither of those, the outcome is a rule set's `result_of_play`.
};

enum class Topic : std::uint8_t { note, policy, city, objective, ruling, appointment, newcomer };

/// Who may hear of something besides the umpire. By default, nobody.
struct Hearers {
  bool everyone = false;
  std::optional<SideId> side;

  static Hearers all() { return {.everyone = true}; }
  static Hearers of(SideId side) { return {.side = side}; }
};

/// An entry in the reports' timeline.
struct Happening {
  TurnNumber turn = 0;
  Topic topic{};
  std::string text;
  Origin origin;
  Hearers hearers;
};

struct Game {
  using Force = std::variant<Side*, Army*, Piece*>;

  explicit Game(const Settings& settings) : clubs(settings.clubs()), men_per_gun_(settings["men-per-gun"]) {}

  const Clubs& clubs;
  std::optional<std::string> title;
  std::optional<std::string> id;
  std::optional<TurnNumber> last_turn;
  MapSize map = MapSize::full;
  bool maneuver = false;

  TurnNumber turn = 0;
  std::string turn_label;
  std::uint64_t statement = 0;  ///< Counts the statements read.
  std::size_t renames = 0;
  NameKind last_renamed{};  ///< `unit` stands for all that share its set of names, and so does `city`.
  std::optional<Ending> ending;

  Roster<Side> sides;
  Roster<Army> armies;
  Roster<Piece> pieces;
  Roster<Player> players;
  Roster<Site> sites;
  NameTable<Force> force_names;
  NameTable<Player*> player_names;
  NameTable<Site*> site_names;
  Board board;
  std::deque<Happening> timeline;
  std::deque<Captives> captives;
  std::optional<std::string> date;
  std::optional<ScenarioFacts> scenario;
  std::optional<SavePoint> saved_to;                              ///< By the latest `totals` that are `saved`.
  std::map<std::pair<SideId, std::string>, Grouping> formations;  ///< By the folded label.
  Seals seals;                                                    ///< Known once the replay is over.

  [[nodiscard]] Men in_men(Arm arm, Strength strength) const;
  [[nodiscard]] Men in_men(const ByArm& arms) const;
  [[nodiscard]] Men strength(const Army& army) const;
  [[nodiscard]] Men strength(const Side& side) const;
  [[nodiscard]] Men men_lost(const Army& army) const { return in_men(army.lost); }
  [[nodiscard]] Men men_lost(const Army& army, const Army& to) const { return in_men(army.tolls[to.id.index].all()); }
  [[nodiscard]] Strength lost(const Side& side, Arm arm) const;
  /// The first side's, then the other's.
  [[nodiscard]] std::vector<const Army*> armies_by_side() const;
  [[nodiscard]] std::vector<const Piece*> pieces_by_army() const;

  /// Whether it was in play before the statement now being replayed.
  [[nodiscard]] bool stood(const Piece& piece) const { return piece.in_play() || piece.exit->statement == statement; }
  /// "captured by 8cuir in turn 4 (line 61)".
  [[nodiscard]] std::string how_it_left(const Piece& piece, const Origin& seen_from) const;
  /// "a major victory for french".
  [[nodiscard]] std::string describe(const Outcome& outcome) const;

  void place(Piece& piece, std::optional<Spot> spot);
  void remove(Piece& piece, Exit exit);
  void restore(Piece& piece);

 private:
  const SettingValue& men_per_gun_;
};

}  // namespace adjutant
