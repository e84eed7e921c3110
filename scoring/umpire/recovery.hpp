#pragma once

#include <set>
#include <string>
#include <vector>

#include "parser/log/statement.hpp"
#include "scoring/game/name_table.hpp"

namespace adjutant {

/// Remembers the statements that failed, so that one mistake gives one error and not a train of them.
class Recovery {
 public:
  void note_failure(const event::Unreadable& failed, const Diagnostics& diagnostics);
  /// A failed statement would have changed this name's state, so that kind of error about it is only an echo.
  void expect_echo(const Name& name, Code code, const Diagnostics& diagnostics);

  [[nodiscard]] bool is_echo(Code code, const Statement& statement) const;
  /// Using such a name is no new mistake.
  [[nodiscard]] bool declaration_failed(const Name& name) const { return undeclared_.find(name) != nullptr; }
  /// Whether a statement of that kind failed, or may be in a file that could not be read.
  [[nodiscard]] bool may_have_failed(std::string_view keyword) const {
    return keywords_.contains(keyword) || keywords_.contains("include");
  }

 private:
  NameTable<bool> undeclared_;
  std::set<std::string_view> keywords_;
  std::vector<std::pair<std::string, Code>> echoes_;
};

}  // namespace adjutant
