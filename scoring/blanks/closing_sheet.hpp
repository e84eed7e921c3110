#pragma once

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
  struct Side {
    std::string group;
    std::string name;
    std::string line;    ///< What follows its name on the `side` line.
    std::string forces;  ///< The lines under that.
  };

  /// Adds the blanks to the form's group of that key, and gives what was filled in.
  std::vector<Scribe::Row> ask(const Group& group) {
    const auto same = std::ranges::find(form.groups, group.key, &Group::key);
    same == form.groups.end() ? form.groups.push_back(group)
                              : static_cast<void>(std::ranges::copy(group.blanks, std::back_inserter(same->blanks)));
    return scribe.rows(group);
  }

  Lists& lists;
  Scribe scribe;
  std::array<Side, 2> sides;
  Form form{"close", "Close a finished game"};
  std::string game;  ///< What follows the title on the `game` line.
  std::string settings;
  std::string last_turn;
};

}  // namespace adjutant::editor
