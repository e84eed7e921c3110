#pragma once

#include <span>
#include <string_view>
#include "scoring/rewording/slots.hpp"

namespace adjutant::mending {

/// A longer line is no sentence of a player's, and is not worth the search.
inline constexpr std::size_t longest_line = 600;

struct Candidate {
  std::string statement;
  std::string aside;  ///< What was typed that has no place in the statement, and is kept as a comment.
};

/// The least doubtful statements that the table of rewrites makes of a line. None if there are too many to offer.
std::vector<Candidate> rewrite(Span line, const Scene& scene);

/// The longest reading of one of the table's phrases at the front of the text.
std::optional<Reading> read_front(const std::string& phrase, Span text, const Scene& scene);

/// The size of the mark or word at the front of the text, if it is one that changes no meaning; or 0.
std::size_t padding_size(Span text);

/// Around a name and what befell it, where a sentence tells that apart from its lists of who fought.
inline constexpr char cost_start = '\x04';
inline constexpr char cost_end = '\x05';

/// Moves each cost to its unit in the lists. A side stands for its only unit there. Nothing if one has no such place.
std::optional<std::string> with_costs_in_place(std::string statement, const Scene& scene);

struct Repair {
  std::string text;
  int doubt = 0;
};

/// Small changes to a statement that cannot be read, at the point where the grammar gives up on it.
std::vector<Repair> repairs_to(Span text, const Scene& scene);

/// `part` is some of `text`.
std::string with_replaced(Span text, Span part, std::string_view other);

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
