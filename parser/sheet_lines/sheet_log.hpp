#pragma once

#include <set>

#include "parser/sheet_lines/row_reader.hpp"

namespace adjutant::sheets {

/// What the rule sets in use know that a sheet need not say.
struct Conventions {
  struct UnitCode {
    std::string side;
    Kind kind;
    bool kind_is_known = true;
  };

  /// What a running log has for a name.
  struct Known {
    std::string name;  ///< A sheet may have its title, or a name that it once had.
    std::string side;  ///< Not of a city.
    std::int64_t level = 0;
    Rank rank{};
  };

  std::vector<std::string> rules;
  std::vector<std::string> sides;  ///< Empty if the sheets are to name them.
  bool in_brigades = false;
  std::function<std::optional<UnitCode>(const std::string& name)> unit_code;
  std::map<PoliticalParty, std::string> side_of_party;
  std::string title;  ///< The game's, if it is given one.
  /// Set only if the sheets are to update a log.
  std::function<std::optional<Known>(Subject, const std::string& name)> known;
};

/// A line of the log, which remembers the cell behind each of its parts.
struct Line {
  struct Part {
    std::string text;
    const Cell* cell = nullptr;
    bool needs_log = false;  ///< It names something that only an existing log declares.
  };

  const Sheet* sheet = nullptr;
  std::vector<Part> parts;
  std::vector<std::string> remarks;
  std::vector<std::string> summaries;  ///< Of its guesses, and of what it leaves out.
  bool needs_log = false;
  bool is_partial = false;  ///< Its sheet has no columns for declaring anything.

  void add(std::string text, const Cell* cell = nullptr) { parts.push_back({std::move(text), cell}); }
  void guess(const std::string& what, const std::string& summary);
  void leave_out(const std::string& what, const std::string& summary);
  /// Without its remarks.
  [[nodiscard]] std::string statement() const;
  /// The cell behind that column of it.
  [[nodiscard]] const Cell& cell_at(std::size_t column) const;
};

struct Battle;
class WinnerColumn;

/// The log in the making. The sheets must outlive it.
class SheetLog {
 public:
  /// With `bare`, or if the sheets name things of which none of them is a list, the lines are for an existing log.
  SheetLog(const Sheets& sheets, Conventions conventions, bool bare, Diagnostics& diagnostics);

  /// Throws Failure if there is no such side.
  void mark_first(const std::string& side);

  [[nodiscard]] bool is_whole() const { return !bare_ && undeclared_.empty() && sides_.size() >= 2; }
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string headline() const;
  [[nodiscard]] std::vector<const Line*> lines() const;
  /// `used` are the lines that go into a log.
  [[nodiscard]] std::vector<std::string> notes(const std::vector<const Line*>& used) const;
  /// Comment lines, for the filled rows that no statement comes from.
  [[nodiscard]] std::string rows_left_out() const;
  /// A whole log in any case, without what only an existing log could make sense of.
  [[nodiscard]] std::vector<Line> lines_to_check() const;

 private:
  struct Side {
    std::string name;
    const Sheet* sheet = nullptr;
    const Cell* cell = nullptr;
    bool first = false;
  };

  // sheet_log.cpp
  [[nodiscard]] std::vector<Line> header(bool to_check) const;
  void add_sheet(const Sheet& sheet);
  [[nodiscard]] std::optional<std::string> known_side(std::string_view text) const;
  std::optional<std::string> side_in(const RowReader& row, Column column = Column::side);
  /// True if the name is left for an existing log to declare.
  bool left_to_log(const std::string& name, Subject subject);
  [[nodiscard]] std::optional<Conventions::Known> known(const RowReader& row) const;
  /// As a statement must spell it.
  [[nodiscard]] std::string name_in(const Cell& cell, Subject subject) const;
  [[nodiscard]] bool is_updating() const { return conventions_.known != nullptr; }

  // sheet_declarations.cpp
  void add_player(const RowReader& row, Line& line);
  void add_offices(const RowReader& row);
  void add_city(const RowReader& row, Line& line);
  void add_unit(const RowReader& row, Line& line);
  void add_leader(const RowReader& row, Line& line);
  void add_owner(const RowReader& row, Line& line, const std::optional<std::string>& implied);
  Kind kind_of(const RowReader& row, Line& line, const std::optional<Conventions::UnitCode>& code);
  void add_strength(const RowReader& row, Line& line, const Kind& kind);
  void add_posts_and_formation(const RowReader& row, Line& line);
  void put_headquarters_first();

  // sheet_battles.cpp
  void add_battles();
  void add_fighter(const RowReader& row, Battle& battle);
  /// A run is rows that follow each other, with nothing to show that another battle starts among them.
  std::vector<Battle> runs_in(const Sheet& sheet);
  std::optional<Line> battle_line(const Battle& battle, const WinnerColumn& winners);

  const std::vector<Sheet>& sheets_;
  const std::vector<std::string>& tabs_left_out_;
  Conventions conventions_;
  bool bare_;
  Diagnostics& diagnostics_;
  std::vector<Side> sides_;
  std::map<Subject, std::vector<Line>> lines_;
  std::map<Subject, std::size_t> counts_;
  std::map<std::string, std::string> player_sides_;  ///< By folded name, as are the next two.
  std::map<std::string, std::string> force_sides_;
  std::map<std::string, Troops> troops_;
  std::set<std::string> listed_units_;
  std::set<std::string> undeclared_;
  std::vector<Line> offices_;
  bool has_turn_ = true;  ///< The battles say which turn they are of.
};

}  // namespace adjutant::sheets
