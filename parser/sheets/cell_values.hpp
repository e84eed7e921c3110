#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "parser/language/values.hpp"

/// What a cell's text says. Each gives nothing unless the whole text says it.
namespace adjutant::sheets {

/// A dash, or the like.
bool means_empty(std::string_view text);
std::optional<bool> yes_or_no(std::string_view text);
/// False for a defender.
std::optional<bool> attacks_in(std::string_view text);
/// From 1, or 0. Excel writes them in the language of its computer.
std::size_t month_named(std::string_view word);
std::optional<Hex> hex_in(std::string_view text);
std::optional<std::size_t> keyword_in(std::string_view text, std::span<const Keyword> choices);
/// Its words may come in any order, and the size of infantry or cavalry may be missing.
std::optional<Kind> kind_in(std::string_view text);
/// `union` or `confederate` for another word for either, such as `CSA`.
std::optional<std::string_view> civil_war_side(std::string_view text);

struct Seat {
  Office office{};
  std::string where;  ///< The state or bloc, if one is given.
};
/// `Governor of Illinois`, `IL Governor` or `Secretary of War`.
std::optional<Seat> seat_in(std::string_view text);

/// For a name that Excel seems to have made a date of, the names that it may have been; there may be none.
std::optional<std::vector<std::string>> names_behind_date(std::string_view text);

/// Whether its plain words are one of those, which have commas between them.
bool is_one_of(std::string_view text, std::string_view spellings);
/// Whether any of its plain words is.
bool has_word(std::string_view text, std::string_view words);

}  // namespace adjutant::sheets
