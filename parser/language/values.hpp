#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "parser/language/vocabulary.hpp"
#include "parser/text/lexer.hpp"

/// The values that statements are made of.
namespace adjutant {

template <class T>
struct Spanned {
  T value{};
  Span at;
};

/// A name or other text, with its quote marks if it has them.
struct Name {
  Span at;

  [[nodiscard]] std::string text() const;
  /// Equal for two spellings of one name.
  [[nodiscard]] std::string key() const;
  /// For `winner none`, `co none` and the like.
  [[nodiscard]] bool is_none() const;
};

/// What a field holds, where that is more than mere text.
enum class Naming : std::uint8_t { force, player, site, anything, state, label };

template <Naming>
struct NameOf : Name {
  constexpr NameOf(Name name = {}) : Name(name) {}
};
using ForceName = NameOf<Naming::force>;  ///< A unit, leader, army or side.
using PlayerName = NameOf<Naming::player>;
using SiteName = NameOf<Naming::site>;
using AnyName = NameOf<Naming::anything>;  ///< One of those three; the rest of its statement says which.
using StateOrBloc = NameOf<Naming::state>;
using Label = NameOf<Naming::label>;  ///< A title or the like, which no rule reads.

/// A name as it must be typed in a statement: in quotes, if it needs them.
std::string typed_name(std::string_view name);
std::string in_quotes(std::string_view text);
/// Whether a statement has a word or quotation with that key.
bool mentions(Span statement, std::string_view key);
/// That word or quotation as it was typed, without its quote marks. Empty if there is none.
std::string spelling_in(Span statement, std::string_view key);

/// One address, with nothing that a mail program would take for a second.
bool is_email_address(std::string_view text);
/// A day that exists, as 2026-03-14.
bool is_date(std::string_view text);
std::string iso_date(std::chrono::year_month_day day);

using Count = Spanned<std::int64_t>;

struct Amount {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;
  int decimals = 0;               ///< As written, which is how closely `expect` compares.
  bool dotted_thousands = false;  ///< Written like 1.200, which much of the world reads as 1,200.
  Span at;
};

struct Hex {
  std::int32_t x = 0;
  std::int32_t y = 0;
  friend bool operator==(Hex, Hex) = default;
};

std::string to_string(Hex hex);

using Place = std::variant<Hex, Name>;

struct Kind {
  Troops troops = Troops::infantry;
  std::optional<Size> size;
  std::optional<ShipClass> ship;
  bool guard = false;
};

/// As a `unit` line spells it.
std::string to_string(const Kind& kind);
/// The kinds that a scenario's files do not tell from this one, itself first.
std::vector<Kind> kinds_mistaken_for(const Kind& kind);
/// "river ironclad".
std::string_view spelt_out(ShipClass ship);
Measure measure_of(const Kind& kind);
/// Ships belong to no arm.
std::optional<Arm> arm_of(const Kind& kind);

/// A state or territory of the campaign's map.
struct StateName {
  std::string_view letters;
  std::string_view name;
};

std::span<const StateName> state_names();
/// "OH" for Ohio, in any letter case. Nothing if no state has that full name.
std::optional<std::string_view> state_letters(std::string_view name);

}  // namespace adjutant
