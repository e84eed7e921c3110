#pragma once

#include <boost/container/small_vector.hpp>
#include <optional>
#include <variant>
#include <vector>

#include "parser/language/values.hpp"

/// One struct for each statement of the language. They say what was typed; whether it makes sense is not known here.
/// None has a base, so that `each_field` can walk it. One that only a club can judge has the `judged_as` that its rule
/// book lists.
namespace adjutant::event {

/// Where in a log a statement may stand. By default, anywhere between `rules` and `end`.
struct Timing {
  bool before_rules = false;
  bool needs_turn = false;
  bool after_end = false;
  bool in_no_turn = false;  ///< It means the same wherever it stands, and no seal covers it.
};
template <class E>
inline constexpr Timing timing_of{};
template <class E>
requires requires { E::timing; }
inline constexpr Timing timing_of<E> = E::timing;

template <class E>
concept Declares = requires(E e) {
  e.name;
  e.title;
};

/// Most lists are this short, and so are read without allocating.
template <class T>
using List = boost::container::small_vector<T, 2>;
using Forces = List<ForceName>;
using Players = List<PlayerName>;
/// The `men` of `32 men`, which must be what the unit is counted in.
using SaidMeasure = std::optional<Spanned<Measure>>;

/// A statement that could not be read. Knowing what it meant to declare spares the errors that would follow from it.
struct Unreadable {
  static constexpr Timing timing{.before_rules = true, .after_end = true};
  std::string_view keyword;  ///< Empty if not even that could be guessed.
  std::optional<Name> name;
};

struct Format {
  static constexpr Timing timing{.before_rules = true};
  Count version;
};
struct Game {
  static constexpr Timing timing{.before_rules = true};
  Label title;
  std::optional<Name> id;
  std::optional<Count> turns;
  MapSize map = MapSize::full;
  bool maneuver = false;
  std::optional<Name> date;
};
/// What reading the game's saves and drawing its map need to know. No rule reads it.
struct Scenario {
  static constexpr Timing timing{.before_rules = true, .after_end = true, .in_no_turn = true};
  Label title;
  std::optional<Label> starts;
  std::optional<Count> mover;
  std::optional<Label> terrain;
};
struct Rules {
  static constexpr Timing timing{.before_rules = true};
  List<Name> names;
};
struct Share {
  Spanned<Role> role;
  Amount percent;
};
struct Set {
  static constexpr Timing timing{.before_rules = true};
  Name key;
  std::optional<Amount> number;
  std::optional<Name> choice;
  std::vector<Share> shares;
  Span value;
};
struct Include {
  static constexpr Timing timing{.before_rules = true};
  Name pattern;
};

struct Declaration {
  AnyName name;
  std::optional<Label> title;
};
struct Posts {
  std::optional<PlayerName> co;
  std::optional<PlayerName> deputy;
  std::optional<PlayerName> admiral;
  std::optional<ForceName> cq;
  std::optional<ForceName> aq;
};

struct Side {
  ForceName name;
  std::optional<Label> title;
  bool first = false;
  std::optional<Count> men;
  List<Count> nations;
};
struct Army {
  ForceName name;
  std::optional<Label> title;
  std::optional<ForceName> of;
  std::optional<Count> men;
};
/// A `formation` line.
struct Grouping {
  Label label;
  Formation level{};
  std::optional<ForceName> of;
  std::optional<Label> within;
};
struct Unit {
  ForceName name;
  std::optional<Label> title;
  std::optional<Kind> kind;
  bool unconfirmed = false;
  std::optional<ForceName> of;
  Spanned<Measure> measure;
  std::optional<Count> strength;
  std::optional<Place> at;
  std::optional<Facing> facing;
  std::optional<StateOrBloc> state;
  Posts posts;
  std::optional<Label> formation;
  std::optional<Label> path;  ///< In the game's order of battle.
};
struct Leader {
  ForceName name;
  std::optional<Label> title;
  Rank rank{};
  bool unconfirmed = false;
  std::optional<ForceName> of;
  Formation commands = Formation::brigade;
  std::optional<Rating> command;
  std::optional<Rating> leadership;
  std::optional<Place> at;
  std::optional<Label> formation;
  std::optional<Label> path;
};
struct Player {
  PlayerName name;
  std::optional<Label> title;
  std::optional<ForceName> of;
  std::optional<Spanned<PoliticalParty>> party;
  std::optional<Rank> rank;
  std::optional<StateOrBloc> state;
  Sphere background = Sphere::military;
  std::optional<Amount> score;
  bool no_party = false;
  std::optional<Label> email;
};
struct City {
  SiteName name;
  std::optional<Label> title;
  Count level;
  std::optional<Place> at;
  std::optional<StateOrBloc> state;
  std::optional<ForceName> held;
};
struct Objective {
  SiteName name;
  std::optional<Label> title;
  std::optional<Amount> points;
  std::optional<Place> at;
  std::optional<ForceName> held;
  bool main = false;
};
struct Loc {
  SiteName name;
  std::optional<Label> title;
  ForceName of;
  List<Hex> centres;
};
struct Thresholds {
  static constexpr std::string_view judged_as = "thresholds";
  std::array<Amount, 4> values;
};
struct LossPoints {
  static constexpr std::string_view judged_as = "loss-points";
  std::optional<ForceName> of;
  Arm arm{};
  Amount points;
  std::optional<Count> per;
  bool unconfirmed = false;
};

/// One participant in a fight, and what befell it.
struct Party {
  ForceName name;
  std::optional<Count> loss;
  std::optional<Fate> fate;
  bool surrounded = false;
  bool isolated = false;
  bool routed = false;
  bool disordered = false;
  bool is_bare_number = false;  ///< `32 men`, with no word for a loss.
  SaidMeasure measure;
};
struct Parties {
  List<Party> list;
  bool all_surrounded = false;
  bool all_isolated = false;
};

struct Turn {
  Count number;
  std::optional<Label> label;
};
struct Fire {
  static constexpr Timing timing{.needs_turn = true};
  Forces firers;  ///< None for the enemy of the targets.
  Parties targets;
};
struct Melee {
  static constexpr Timing timing{.needs_turn = true};
  Parties attackers;
  Parties defenders;
  std::optional<ForceName> winner;
  bool said_draw = false;  ///< The winner is `none`, typed as `draw`.
};
struct Battle {
  static constexpr Timing timing{.needs_turn = true};
  Parties attackers;
  Parties defenders;
  std::optional<ForceName> winner;
  bool said_draw = false;
  std::optional<Place> at;
  std::optional<Label> title;
};
struct Casualties {
  static constexpr Timing timing{.needs_turn = true};
  Parties parties;
  std::optional<ForceName> by;
};
struct Capture {
  static constexpr Timing timing{.needs_turn = true};
  ForceName name;
  ForceName by;
  std::optional<Way> way;
};
/// `capture 3 infantry battalions`: units or leaders that the log never declares.
struct Captives {
  static constexpr Timing timing{.needs_turn = true};
  Count count;
  std::variant<Kind, Rank> what;
  ForceName by;
  std::optional<ForceName> of;
  std::optional<Way> way;
};
struct Missing {
  static constexpr Timing timing{.needs_turn = true};
  ForceName name;
  std::optional<ForceName> by;
};
struct Recover {
  static constexpr Timing timing{.needs_turn = true};
  ForceName unit;
  Count strength;
};
struct Recapture {
  ForceName unit;
  std::optional<Count> strength;
  SaidMeasure measure;
};
struct Dialog {
  static constexpr std::string_view judged_as = "dialog";
  std::optional<Amount> objectives;
  std::optional<Amount> losses;
  std::optional<Amount> enemy_losses;
  std::optional<Amount> total;
  bool unconfirmed = false;
};
struct Totals {
  static constexpr Timing timing{.needs_turn = true};
  ForceName army;
  EnumMap<Arm, std::optional<Count>> lost;
  std::optional<ForceName> by;
  bool unsplit = false;  ///< To all its enemies together.
  bool saved = false;
  bool midturn = false;
};
struct Take {
  static constexpr Timing timing{.needs_turn = true};
  SiteName site;
  ForceName by;
  Forces with;
  Forces against;
  bool against_none = false;
};
struct Vote {
  ForceName side;
  bool repeal = false;
  Spanned<Policy> policy;
  std::optional<VoteOutcome> outcome;  ///< Absent when the count is given.
  Count yes;
  Count no;
  /// In a roll-call, which leaves `yes` and `no` at 0.
  Players ayes;
  Players noes;
  Players abstainers;
  bool vetoed = false;

  [[nodiscard]] bool is_roll_call() const { return !ayes.empty() || !noes.empty() || !abstainers.empty(); }
};
struct Move {
  Forces names;
  Place to;
  std::optional<Facing> facing;
};
struct Withdraw {
  Forces names;
};
struct Reinforce {
  ForceName unit;
  Count strength;
  SaidMeasure measure;
};
struct Detach {
  ForceName name;
  ForceName from;
  Count strength;
  SaidMeasure measure;
};
struct Rejoin {
  ForceName name;
};
struct Merge {
  ForceName unit;
  ForceName into;
};
struct Rename {
  std::optional<NameKind> what;
  AnyName old_name;
  Declaration to;
};
struct Transfer {
  PlayerName player;
  ForceName to;
  std::optional<Spanned<PoliticalParty>> party;
  bool no_party = false;
};
struct Mark {
  Forces units;
  Status status{};
  bool on = true;  ///< False for `clear`.
};
struct Assign {
  Forces units;
  Posts posts;
};
struct Appoint {
  PlayerName player;
  Office office{};
  std::optional<StateOrBloc> seat;
};
struct Dismiss {
  PlayerName player;
  std::optional<Office> office;
  std::optional<StateOrBloc> seat;
};
struct Promote {
  AnyName name;
  Rank rank{};
};
struct JoinParty {
  PlayerName player;
  Spanned<PoliticalParty> party;
  bool no_party = false;  ///< `party NAME none`.
};
struct Retire {
  PlayerName player;
};
struct Reinstate {
  PlayerName player;
};
struct Replace {
  PlayerName player;
  PlayerName successor;
};
struct Email {
  static constexpr Timing timing{.after_end = true, .in_no_turn = true};
  PlayerName player;
  Name address;  ///< May be `none`.
};
struct Date {
  static constexpr Timing timing{.before_rules = true, .after_end = true, .in_no_turn = true};
  Name day;
};
struct Note {
  static constexpr Timing timing{.after_end = true};
  Name text;
  bool is_public = false;
  std::optional<ForceName> side;
};
/// Its parts are compared with what they should be, and so any word will do for each.
struct Seal {
  static constexpr Timing timing{.before_rules = true, .after_end = true, .in_no_turn = true};
  Name code;
  Count turn;
  bool ended = false;
  Count serial;
  Name salt;
  std::optional<Name> old_code;  ///< In a correction, as are the next two.
  Count changed_from;
  Name why;
  List<Name> checks;
};

struct Adjust {
  Book book{};
  std::optional<AnyName> owner;  ///< Only the Victory Dialog's total has none.
  Amount amount;
  std::optional<Sphere> source;
  Name why;
};
struct ExpectFigure {
  static constexpr Timing timing{.after_end = true};
  Book book{};
  std::optional<AnyName> owner;
  Amount amount;
};
struct ExpectStrength {
  static constexpr Timing timing{.after_end = true};
  ForceName unit;
  Count strength;
};
struct ExpectLevel {
  static constexpr std::string_view judged_as = "expect level";
  static constexpr Timing timing{.after_end = true};
  Level level{};
};
struct ExpectCaptured {
  static constexpr Timing timing{.after_end = true};
  ForceName name;
};
struct Declare {
  static constexpr std::string_view judged_as = "declare";
  static constexpr Timing timing{.needs_turn = true};
  Result result{};
  std::optional<ForceName> by;
  std::optional<ForceName> against;
};
struct End {
  static constexpr Timing timing{.needs_turn = true};
  std::optional<Result> result;
  std::optional<ForceName> by;
  bool midturn = false;
  std::optional<Name> why;
};

}  // namespace adjutant::event

namespace adjutant {

using Event =
    std::variant<event::Unreadable, event::Format, event::Game, event::Rules, event::Set, event::Include, event::Side,
                 event::Army, event::Unit, event::Leader, event::Player, event::City, event::Objective, event::Loc,
                 event::Thresholds, event::LossPoints, event::Turn, event::Fire, event::Melee, event::Battle,
                 event::Casualties, event::Capture, event::Recapture, event::Dialog, event::Totals, event::Take,
                 event::Vote, event::Move, event::Withdraw, event::Reinforce, event::Detach, event::Rejoin, event::Mark,
                 event::Assign, event::Appoint, event::Dismiss, event::Promote, event::JoinParty, event::Retire,
                 event::Reinstate, event::Replace, event::Note, event::Adjust, event::ExpectFigure,
                 event::ExpectStrength, event::ExpectLevel, event::ExpectCaptured, event::Declare, event::End,
                 event::Merge, event::Rename, event::Transfer, event::Captives, event::Email, event::Seal, event::Date,
                 event::Scenario, event::Grouping, event::Missing, event::Recover>;

inline event::Timing timing_of(const Event& event) {
  return std::visit([]<class E>(const E& /*e*/) { return event::timing_of<E>; }, event);
}

}  // namespace adjutant
