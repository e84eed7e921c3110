#pragma once

#include "parser/language/events.hpp"
#include "scoring/mending/gist.hpp"
#include "scoring/rewording/rewriter.hpp"

/// No fix is applied unless all that was typed is still in it, with the same effect. Each check here gives the caveat
/// of a fix that fails it, in words to follow "but", or nothing.
namespace adjutant::mending {

/// A line as it was typed, beside a statement that parses.
struct Comparison {
  const Scene& scene;
  Span line;
  Span statement;
  Event event;
  Gist typed;  ///< Less the words that the statement has put in quotes.
  Gist written;

  template <class... Kinds>
  [[nodiscard]] bool is() const {
    return (std::holds_alternative<Kinds>(event) || ...);
  }
  /// Whether the statement, or its aside, has those words just as they were typed.
  [[nodiscard]] bool keeps(Span words) const;
};

using Caveat = std::optional<std::string>;

Caveat check_figures(const Comparison& c);
Caveat check_losses(const Comparison& c);
Caveat check_fates(const Comparison& c);

/// All the checks. `typed` is the gist of `line`, and the game must stand as it did before that line.
Caveat caveat_of(const Candidate& candidate, Span line, const Gist& typed, const Scene& scene);

}  // namespace adjutant::mending
