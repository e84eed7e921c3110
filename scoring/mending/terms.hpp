#pragma once

#include "scoring/rewording/slots.hpp"

namespace adjutant::mending {

/// A word or a few of a line, and what they are by themselves.
struct Term {
  enum class Is : std::uint8_t { nothing, name, figure, measure, fate, loss, word, mark };

  Is is = Is::nothing;
  Span at;
  Directory::Matches matches;
  std::string digits;
  Measure measure{};
  Fate fate{};
};

/// A player may use a part of a name, or several words for one. A statement has each as it was declared.
enum class Naming : std::uint8_t { loose, exact };

/// Without the articles and ranks that may stand before a name.
std::vector<Term> terms_of(Span text, const Scene& scene, Naming naming);

/// What has that name or title; null if nothing has.
const Named* named_in(const Game& game, const Name& name);

/// Whether it is one of the words, which have a space between, in any letter case.
bool is_among(Span word, std::string_view words);

}  // namespace adjutant::mending
