#pragma once

#include <set>

#include "parser/log/statement.hpp"

namespace adjutant {

/// The declared names that have a `#` in them. Typed without its quotes, such a name starts no comment.
class HashNames {
 public:
  /// Keeps the name that the statement declares, if it is one of them.
  void note(const Event& event);
  [[nodiscard]] bool empty() const { return keys_.empty(); }
  /// Puts those in one line in quotes, unless that would spoil a statement that is sound with a comment there.
  /// `above` is the statement so far.
  void restore_in(Statement& line, Span above);
  [[nodiscard]] bool was_needed() const { return was_needed_; }

 private:
  /// The longest name that has the `#` at that place; empty if there is none.
  [[nodiscard]] Span name_around(Span typed, std::size_t hash) const;

  std::set<std::string> keys_;
  std::size_t longest_ = 0;
  bool was_needed_ = false;
};

}  // namespace adjutant
