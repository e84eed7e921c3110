#pragma once

#include <span>
#include <string_view>

namespace adjutant::mending {

/// One way in which players word a phrase, and how the language writes it. A whole statement is the phrase `line`.
///
/// In `typed`, `a|b` is a choice, `x?` is optional, `verb~` takes any ending, and `<x>` is another phrase or one of the
/// slots in slots.cpp. Commas and words such as `the` and `is` are passed over, except before `^word`.
/// In `written`, `$2` is the second `<x>`; `@own` is the side of the first unit written, and `@enemy` the other;
/// `@clash` is `battle` in a campaign and `melee` elsewhere; what follows `@aside` is kept as a comment; and
/// `@( NAME loss 5 @)` puts that loss after the name in a fight's lists.
struct Rewrite {
  std::string_view phrase;
  std::string_view typed;
  std::string_view written;
  int doubt = 0;  ///< Of two readings of a line, only the less doubtful is offered.
};

std::span<const Rewrite> rewrites();
/// The part of them that tells of fights and losses.
std::span<const Rewrite> fighting_rewrites();

}  // namespace adjutant::mending
