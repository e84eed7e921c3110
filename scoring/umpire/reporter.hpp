#pragma once

#include "scoring/blanks/closing_sheet.hpp"
#include "scoring/report/answer.hpp"
#include "scoring/report/judged.hpp"
#include "scoring/umpire/chronicle.hpp"
#include "scoring/umpire/starter.hpp"

namespace adjutant {

/// How a game went for one player.
enum class Finish : std::uint8_t { won, drawn, lost, no_result };

/// The lists that make up the state of play. A heading in lower case is the column's name in JSON and CSV.
class Situation {
 public:
  /// For a key that is there.
  Table& operator[](std::string_view key) { return std::ranges::find(lists, key, &KeyedList::key)->table; }
  void insert_after(std::string_view key, KeyedList list) {
    lists.insert(std::ranges::find(lists, key, &KeyedList::key) + 1, std::move(list));
  }
  [[nodiscard]] bool shows(SideId one) const { return !side || side == one; }

  std::optional<SideId> side;  ///< With a side, nothing may tell of the other's units, strengths or positions.
  std::vector<KeyedList> lists;
};

/// What a report shows that has neither every result nor every score.
struct Showing {
  enum class What : std::uint8_t { state_of_play, postings } what;
  bool to_one_side = false;  ///< Then whether an assumed value was used may itself tell of the enemy.
};

/// A way to have a battle scored, as a player who knows no rule set's name would choose it.
struct Membership {
  std::string title;
  std::string rule_sets;  ///< As a `rules` line has them.
  std::array<std::string, 2> sides;
  bool pays_players = false;  ///< So it needs their names, and to know whether the game was a maneuver.
};

/// A game's result for one player, in one club's eyes.
struct Showdown {
  Finish finish = Finish::no_result;
  std::optional<Result> level;  ///< Of the victory, whether it was his or the enemy's.
  friend bool operator==(const Showdown&, const Showdown&) = default;
};

/// Of one who fought on several fronts. He has won if he won more than he lost, and then at the level of the greatest.
inline Showdown over_all_fronts(const std::vector<Showdown>& fronts) {
  const auto count = [&](Finish finish) { return std::ranges::count(fronts, finish, &Showdown::finish); };
  if (count(Finish::won) == count(Finish::lost)) return {Finish::drawn};
  Showdown all{count(Finish::won) > count(Finish::lost) ? Finish::won : Finish::lost, Result::draw};
  for (const Showdown& front : fronts)
    all.level = front.finish == all.finish ? std::min(all.level, front.level) : all.level;
  return all;
}

/// A rank that a club gives its members for their points.
struct Rung {
  std::string name;
  Points points;
  bool needs_approval = false;
};

/// What a club tells everybody. It must hold nothing of any unit. The balances are told without it.
struct Announcement {
  std::vector<std::string> verdict;
  std::vector<Figure> figures;
  Datum::Fields data;  ///< Under the club's name.
};

/// What hangs on how some pieces were lost, or on what they were.
struct Stakes {
  std::string_view noun;     ///< "bonus point".
  std::vector<Points> each;  ///< The most that an answer can move, for each piece. None if the club never pays for one.
  bool decide = false;       ///< Whether the answers can change its result.
};

/// A club's part in each answer. Its postings and settings reach the reports without this.
class Reporter {
 public:
  virtual ~Reporter() = default;

  // These are asked when the club's rules are on, and the log has no errors.

  /// Its scores and results, which are what two records or two turns are compared by.
  virtual void add_figures(std::vector<Figure>& /*figures*/, const Umpire& /*umpire*/) const {}
  /// Adds its verdict and sections, and returns what goes under its name in the data.
  virtual Datum::Fields add_score(Answer& /*answer*/, const Umpire& /*umpire*/, const Chronicle& /*chronicle*/) const {
    return {};
  }
  /// Whether its verdict already says what `end` stated.
  [[nodiscard]] virtual bool tells_the_ending() const { return false; }
  virtual void add_audit(Answer& /*answer*/, const Umpire& /*umpire*/) const {}
  /// Of a game that has ended. Nothing, to go by the game's own result.
  [[nodiscard]] virtual std::optional<Finish> finish_of(const Player& /*player*/, const Umpire& /*umpire*/) const {
    return std::nullopt;
  }
  /// Where the game was decided, if it has not ended but nothing more can change its result.
  [[nodiscard]] virtual std::optional<Origin> decided_at(const Umpire& /*umpire*/) const { return std::nullopt; }
  /// Whether one of its own assumed values, or a shared one, may have shaped what is shown without being read for it.
  [[nodiscard]] virtual bool lies_behind(const Assumption& assumption, Showing /*showing*/,
                                         const Umpire& /*umpire*/) const {
    return !assumption.club.empty();
  }
  [[nodiscard]] virtual std::vector<Judged> results(const Umpire& /*umpire*/) const { return {}; }
  /// Whether the enemy held a line of communications when the last turn closed.
  [[nodiscard]] virtual bool is_cut(const Site& /*loc*/, const Umpire& /*umpire*/) const { return false; }
  /// Each of the pieces is missing, or was captured while its kind or rank is unconfirmed.
  [[nodiscard]] virtual Stakes stakes_in(const std::vector<const Piece*>& /*pieces*/, const Umpire& /*umpire*/) const {
    return {};
  }
  /// What waits for its umpire, such as a vacancy.
  virtual void add_tasks(std::vector<editor::Task>& /*tasks*/, const Umpire& /*umpire*/) const {}
  virtual void add_starter(Starter& /*starter*/) const {}
  /// Asks for the figures that it needs of a finished game, and writes their lines.
  virtual void add_closing(editor::ClosingSheet& /*sheet*/) const {}

  /// Fills in those blanks from a game that has a log already.
  virtual void fill_closing(editor::Entry& /*entry*/, const Umpire& /*umpire*/) const {}

  [[nodiscard]] virtual Announcement announce(const Umpire& /*umpire*/) const { return {}; }
  /// What a posting's rule pays for, in a player's words: "losses".
  [[nodiscard]] virtual std::string_view gist_of(std::string_view rule) const { return rule; }
  /// For its own table, of a game that has ended. Nothing, to go by the game's own result.
  [[nodiscard]] virtual std::optional<Showdown> showdown_of(const Player& player, const Umpire& umpire) const {
    const auto finish = finish_of(player, umpire);
    return finish ? std::optional(Showdown{*finish}) : std::nullopt;
  }
  /// Whether its table goes by its points before wins.
  [[nodiscard]] virtual bool ranks_by_points() const { return false; }
  /// Its members' ranks, the lowest first.
  [[nodiscard]] virtual std::vector<Rung> ladder(const Settings& /*settings*/) const { return {}; }

  // These are asked even when its rules are off, so that the data always has the same keys.

  [[nodiscard]] virtual std::vector<Membership> memberships() const { return {}; }
  virtual void add_status(Situation& /*situation*/, const Umpire& /*umpire*/) const {}
  /// What new statements brought. `before` is null if the log was unsound without them.
  virtual void add_news(Answer& /*answer*/, const Umpire* /*before*/, const Umpire& /*after*/) const {}
};

inline std::vector<const Reporter*> reporters(const std::vector<const RuleBook*>& books) {
  std::vector<const Reporter*> list;
  for (const RuleBook* book : books) {
    if (book->reporter != nullptr) list.push_back(&book->reporter());
  }
  return list;
}

}  // namespace adjutant
