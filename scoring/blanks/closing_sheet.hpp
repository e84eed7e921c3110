#pragma once

#include "parser/text/codes.hpp"
#include "scoring/blanks/scribe.hpp"

namespace adjutant::editor {

/// The key of each side's group.
inline constexpr std::array<const char*, 2> side_groups{"one", "other"};

inline void fill_in(Entry& entry, const std::string& group, const std::string& blank, std::string value) {
  if (entry[group].empty()) entry[group].emplace_back();
  entry[group][0][blank] = std::move(value);
}

/// A finished game's form and its log, which its clubs fill in together: a blank is read as it is asked.
struct ClosingSheet {
  /// One of a side's allied armies, or else the side itself.
  struct Army {
    std::string key;  ///< Its value in a list. It does not change with the name.
    std::string name;
    std::string group;
    std::size_t row = 0;
    std::string line;    ///< What follows its name on its own line.
    std::string forces;  ///< The lines under that.

    [[nodiscard]] Lack at(std::string blank, std::string words = {}) const {
      return {group, row, std::move(blank), std::move(words)};
    }
  };
  struct Side {
    std::string group;
    std::string name;
    std::string line;
    std::vector<Army> armies;
    bool has_allies = false;
  };
  /// Where a message about the log belongs in the form. With no words of its own, it keeps the message's.
  struct Concern {
    std::optional<Code> code;  ///< Or any.
    std::string line;          ///< Or any.
    Lack lack;
  };

  /// Adds the blanks to the form's group of that key, and gives what was filled in.
  std::vector<Scribe::Row> ask(const Group& group) {
    const auto same = std::ranges::find(form.groups, group.key, &Group::key);
    same == form.groups.end() ? form.groups.push_back(group)
                              : static_cast<void>(std::ranges::copy(group.blanks, std::back_inserter(same->blanks)));
    return scribe.rows(group);
  }
  /// Asks the same of each of a side's armies, and gives a row for each.
  std::vector<Scribe::Row> ask(const Side& side, std::vector<Blank> blanks) {
    return ask({.key = side.armies[0].group, .blanks = std::move(blanks), .more = side.has_allies ? "+" : ""});
  }
  /// A line for the log, of which that blank is to hear.
  std::string line_from(Lack blank, const std::string& line) {
    concerns.push_back({std::nullopt, line, std::move(blank)});
    return "  " + line + '\n';
  }

  Lists& lists;
  const Entry& entry;
  Scribe scribe{lists, entry};
  bool is_agreed = false;  ///< The result is given, so no figure is needed.
  std::array<Side, 2> sides;
  Form form{"close", "Close a finished game"};
  std::string game;  ///< What follows the title on the `game` line.
  std::string settings;
  std::string last_turn;
  std::vector<Concern> concerns;
  /// Groups that are shown only once a message belongs in them, each with the army that it must be about.
  std::map<std::string, std::string> on_demand;
};

}  // namespace adjutant::editor
