#pragma once

#include "scoring/game/directory.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::mending {

/// One way to read the front of some text.
struct Reading {
  Span rest;
  std::string written;
  int doubt = 0;
  std::optional<SideId> side;
  bool is_one_of_too_many = false;
};
using Readings = std::vector<Reading>;

/// What a line is read against.
struct Scene {
  const Directory& names;
  std::array<std::string, 2> sides;
  std::vector<const RuleBook*> books;
  TurnNumber turn = 0;
  const Umpire* umpire = nullptr;  ///< Unlike the rest, it changes with each attempt that holds.
};

/// The ways in which the text starts with a name, a number or the like. Nothing if there is no such slot.
std::optional<Readings> fill_slot(std::string_view slot, Span text, const Scene& scene);

/// Whether the table of rewrites has a use for the word, which is then no slip for another word or for a name.
bool is_table_word(Span word);

}  // namespace adjutant::mending
