#pragma once

#include <boost/container/small_vector.hpp>
#include <optional>
#include <variant>
#include <vector>

#include "parser/values.hpp"

/// One struct for each statement of the language. They say what was typed; whether it makes sense is not known here.
namespace adjutant::event {

/// Most lists are this short, and so are read without allocating.
template <class T>
using List = boost::container::small_vector<T, 2>;
using Names = List<Name>;
/// The `men` of `32 men`, which must be what the unit is counted in.
using SaidMeasure = std::optional<Spanned<Measure>>;

/// A statement that could not be read. Knowing what it meant to declare spares the errors that would follow from it.
struct Unreadable {
  std::string_view keyword;  ///< Empty if not even that could be guessed.
  std::optional<Name> name;
};

struct Format {
  Count version;
};
struct Game {
  Name title;
  std::optional<Name> id;
  std::optional<Count> turns;
  MapSize map = MapSize::full;
  bool maneuver = false;
  std::optional<Name> date;
};
struct Rules {
  Names names;
};
struct Share {
  Spanned<Role> role;
  Amount percent;
};
struct Set {
  Name key;
  std::optional<Amount> number;
  std::optional<Name> choice;
  std::vector<Share> shares;
  Span value;
};
struct Include {
  Name pattern;
};

struct Declaration {
  Name name;
  std::optional<Name> title;
};
using Posts = EnumMap<Post, std::optional<Name>>;

struct Side : Declaration {
  bool first = false;
  std::optional<Count> men;
};
struct Army : Declaration {
  std::optional<Name> of;
  std::optional<Count> men;
};
struct Unit : Declaration {
  std::optional<Kind> kind;
  std::optional<Name> of;
  Spanned<Measure> measure;
  std::optional<Count> strength;
  std::optional<Place> at;
  std::optional<Facing> facing;
  std::optional<Name> state;
  Posts posts;
  std::optional<Name> formation;
};
struct Leader : Declaration {
  Rank rank{};
  std::optional<Name> of;
  Formation commands = Formation::brigade;
  std::optional<Rating> command;
  std::optional<Rating> leadership;
  std::optional<Place> at;
  std::optional<Name> formation;
};
struct Player : Declaration {
  std::optional<Name> of;
  std::optional<Spanned<PoliticalParty>> party;
  std::optional<Rank> rank;
  std::optional<Name> state;
  Sphere background = Sphere::military;
  std::optional<Amount> score;
  bool no_party = false;
  std::optional<Name> email;
};
struct City : Declaration {
  Count level;
  std::optional<Place> at;
  std::optional<Name> state;
  std::optional<Name> held;
};
struct Objective : Declaration {
  std::optional<Amount> points;
  std::optional<Place> at;
  std::optional<Name> held;
  bool main = false;
};
struct Loc : Declaration {
  Name of;
  List<Hex> centres;
};
struct Thresholds {
  std::array<Amount, 4> values;
};
struct LossPoints {
  std::optional<Name> of;
  Arm arm{};
  Amount points;
  std::optional<Count> per;
  bool unconfirmed = false;
};

/// One participant in a fight, and what befell it.
struct Party {
  Name name;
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
  std::optional<Name> label;
};
struct Fire {
  Names firers;  ///< None for the enemy of the targets.
  Parties targets;
};
struct Clash {
  Parties attackers;
  Parties defenders;
  std::optional<Name> winner;
  bool said_draw = false;  ///< The winner is `none`, typed as `draw`.
};
struct Melee : Clash {};
struct Battle : Clash {
  std::optional<Place> at;
  std::optional<Name> title;
};
struct Casualties {
  Parties parties;
  std::optional<Name> by;
};
struct Capture {
  Name name;
  Name by;
  std::optional<Way> way;
};
/// `capture 3 infantry battalions`: units or leaders that the log never declares.
struct Captives {
  Count count;
  std::variant<Kind, Rank> what;
  Name by;
  std::optional<Name> of;
  std::optional<Way> way;
};
struct Recapture {
  Name unit;
  std::optional<Count> strength;
  SaidMeasure measure;
};
struct Dialog {
  std::optional<Amount> objectives;
  std::optional<Amount> losses;
  std::optional<Amount> enemy_losses;
  std::optional<Amount> total;
};
struct Totals {
  Name army;
  EnumMap<Arm, std::optional<Count>> lost;
  std::optional<Name> by;
};
struct Take {
  Name site;
  Name by;
  Names with;
  Names against;
  bool against_none = false;
};
struct Vote {
  Name side;
  Spanned<Policy> policy;
  std::optional<VoteOutcome> outcome;  ///< Absent when the count is given.
  bool repeal = false;
  Count yes;
  Count no;
  bool vetoed = false;
  /// In a roll-call, which leaves `yes` and `no` at 0.
  Names ayes;
  Names noes;
  Names abstainers;

  [[nodiscard]] bool is_roll_call() const { return !ayes.empty() || !noes.empty() || !abstainers.empty(); }
};
struct Move {
  Names names;
  Place to;
  std::optional<Facing> facing;
};
struct Withdraw {
  Names names;
};
struct Reinforce {
  Name unit;
  Count strength;
  SaidMeasure measure;
};
struct Detach {
  Name name;
  Name from;
  Count strength;
  SaidMeasure measure;
};
struct Rejoin {
  Name name;
};
struct Merge {
  Name unit;
  Name into;
};
struct Rename {
  std::optional<NameKind> what;
  Name old_name;
  Declaration to;
};
struct Transfer {
  Name player;
  Name to;
  std::optional<Spanned<PoliticalParty>> party;
  bool no_party = false;
};
struct Mark {
  Names units;
  Status status{};
  bool on = true;  ///< False for `clear`.
};
struct Assign {
  Names units;
  Posts posts;
};
struct Appoint {
  Name player;
  Office office{};
  std::optional<Name> seat;
};
struct Dismiss {
  Name player;
  std::optional<Office> office;
  std::optional<Name> seat;
};
struct Promote {
  Name name;
  Rank rank{};
};
struct JoinParty {
  Name player;
  Spanned<PoliticalParty> party;
  bool no_party = false;  ///< `party NAME none`.
};
struct Retire {
  Name player;
};
struct Reinstate {
  Name player;
};
struct Replace {
  Name player;
  Name successor;
};
struct Email {
  Name player;
  Name address;  ///< May be `none`.
};
struct Date {
  Name day;
};
struct Note {
  Name text;
  bool is_public = false;
  std::optional<Name> side;
};
/// Its parts are compared with what they should be, and so any word will do for each.
struct Seal {
  Name code;
  Count turn;
  bool ended = false;
  Count serial;
  Name salt;
  std::optional<Name> old_code;  ///< In a correction, as are the next two.
  Count changed_from;
  Name why;
  Names checks;
};

/// Points in an account. Only the Victory Dialog's total has no owner.
struct Balance {
  Book book{};
  std::optional<Name> owner;
  Amount amount;
};
using Figure = Balance;  ///< Its name in the first release.
struct Adjust : Balance {
  std::optional<Sphere> source;
  Name why;
};
struct ExpectFigure : Balance {};
struct ExpectStrength {
  Name unit;
  Count strength;
};
struct ExpectLevel {
  Level level{};
};
struct ExpectCaptured {
  Name name;
};
struct Declare {
  Result result{};
  std::optional<Name> by;
  std::optional<Name> against;
};
struct End {
  std::optional<Result> result;
  std::optional<Name> by;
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
                 event::Merge, event::Rename, event::Transfer, event::Captives, event::Email, event::Seal, event::Date>;

}  // namespace adjutant
