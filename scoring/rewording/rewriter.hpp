#pragma once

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

}  // namespace adjutant::mending
