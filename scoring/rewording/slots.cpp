#include "scoring/rewording/slots.hpp"

#include <fmt/format.h>

#include "parser/grammar/tokens.hpp"
#include "parser/language/values.hpp"
#include "parser/text/lexer.hpp"

namespace adjutant::mending {
namespace {

using grammar::Trail;

/// A name may run over several words, as `1/88th (Connaught)` does.
Readings read_name(Span text, const Scene& scene, NameKind kind, NameKind or_kind) {
  constexpr int most_words = 12;
  Readings readings;
  Span rest = text;
  for (int words = 0; words < most_words && !rest.empty(); ++words) {
    const Span token = take(rest, token_at(rest).size());
    const bool is_quoted = words == 0 && opens_quote(token) && quotation_size(token) > 0;
    const bool is_bracket = words > 0 && (token == "(" || token == ")");
    if (!is_quoted && !is_bracket && (!starts_word(token) || token == "-")) break;
    const std::string typed = Name{{text.data(), token.data() + token.size()}}.text();
    const Directory::Matches matches = scene.names.like(typed);
    const bool is_plain_word =
        words == 0 && matches.likeness != Likeness::the_name && (unicode::is_number(token) || is_table_word(token));
    for (const Directory::Listing* listing : matches.listings) {
      if (is_plain_word || (listing->kind != kind && listing->kind != or_kind)) continue;
      readings.push_back({rest, typed_name(listing->name), static_cast<int>(matches.likeness) * 2, listing->side});
    }
    if (is_quoted || matches.listings.empty()) break;
  }
  return readings;
}

template <NameKind Kind, NameKind OrKind = Kind>
Readings named(Span text, const Scene& scene) {
  return read_name(text, scene, Kind, OrKind);
}

template <class Enum, std::size_t HowMany = keywords<Enum>.size()>
Readings one_of(Span text, const Scene& /*scene*/) {
  Spanned<std::size_t> choice;
  if (!grammar::scan_choice(text, std::span(keywords<Enum>).first(HowMany), choice)) return {};
  return {{text, std::string(keywords<Enum>.at(choice.value).text)}};
}

template <class T, bool (*Scan)(Span&, T&, Trail&)>
Readings as_typed(Span text, const Scene& /*scene*/) {
  Span rest = text;
  T value;
  Trail trail;
  if (!Scan(rest, value, trail)) return {};
  return {{rest, std::string(trimmed(text.substr(0, text.size() - rest.size())))}};
}

constexpr auto read_amount = as_typed<Amount, grammar::scan_amount>;

/// The dash of `- 50` may be its sign. The other reading comes from passing over it.
Readings read_signed(Span text, const Scene& scene) {
  if (!text.starts_with("- ")) return read_amount(text, scene);
  Readings readings = read_amount(trimmed(text.substr(1)), scene);
  for (Reading& reading : readings) reading.written.insert(0, "-");
  return readings;
}

/// The first half of `14/22`.
Readings read_count_and_stroke(Span text, const Scene& scene) {
  const std::size_t stroke = text.find('/');
  if (stroke == Span::npos) return {};
  Readings readings = as_typed<Count, grammar::scan_count>(trimmed(text.substr(0, stroke)), scene);
  if (readings.empty() || !readings.front().rest.empty()) return {};
  take(text, stroke + 1);
  return {{text, readings.front().written}};
}

/// An amount without its sign, since a penalty of 10 and one of -10 are the same.
Readings read_size(Span text, const Scene& scene) {
  return read_amount(text.substr(text.starts_with('-') ? 1 : 0), scene);
}

Readings read_minus(Span text, const Scene& scene) {
  return text.starts_with('-') ? as_typed<Count, grammar::scan_count>(text.substr(1), scene) : Readings();
}

/// With or without its brackets.
Readings read_hex(Span text, const Scene& /*scene*/) {
  const Span bare = text.substr(0, text.find_first_not_of("0123456789,"));
  const std::string bracketed =
      text.starts_with('(') ? std::string(text) : fmt::format("({}){}", bare, text.substr(bare.size()));
  Span rest = bracketed;
  Hex hex;
  Trail trail;
  if (!grammar::scan_hex(rest, hex, trail)) return {};
  return {{text.substr(text.size() - rest.size()), to_string(hex)}};
}

Readings read_gain(Span text, const Scene& scene) {
  return text.starts_with('-') ? Readings() : read_amount(text, scene);
}

/// `12-8` or `12 to 8`. With the larger first it can only be the yes votes.
Readings read_majority(Span text, const Scene& /*scene*/) {
  const auto number = [&] {
    return std::string(take(text, std::min<std::size_t>({text.find_first_not_of("0123456789"), text.size(), 9})));
  };
  const std::string yes = number();
  const std::size_t between = text.starts_with('-') ? 1 : grammar::spelling_size(text, "to");
  take(text, between);
  const std::string no = number();
  if (yes.empty() || no.empty() || between == 0 || std::stoi(yes) <= std::stoi(no)) return {};
  return {{text, fmt::format("yes {} no {}", yes, no)}};
}

Readings read_seat(Span text, const Scene& /*scene*/) {
  Readings readings;
  const auto consider = [&](std::string_view typed, std::string_view written) {
    std::string spelling = unicode::folded(typed);
    std::ranges::replace(spelling, ' ', '-');
    Span rest = text;
    if (!take(rest, grammar::spelling_size(text, spelling)).empty()) readings.push_back({rest, typed_name(written)});
  };
  for (const StateName& state : state_names()) {
    consider(state.name, state.letters);
    consider(state.letters, state.letters);
  }
  for (const Bloc& bloc : blocs()) consider(bloc.name, bloc.name);
  return readings;
}

/// Any name is a square, so this takes one that is like nothing in the game.
Readings read_square(Span text, const Scene& scene) {
  Readings readings = as_typed<Name, grammar::scan_name>(text, scene);
  if (readings.empty()) return {};
  const std::string& typed = readings.front().written;
  return unicode::is_digit(typed[0]) || typed.ends_with('.') || is_table_word(typed) ||
                 !scene.names.like(Name{typed}.text()).listings.empty()
             ? Readings()
             : readings;
}

/// Such as E9-T3.
Readings read_grid_square(Span text, const Scene& /*scene*/) {
  const Span word = word_at(text);
  const std::vector<std::string> halves = split(word, '-');
  const auto is_half = [](const std::string& half) {
    return !unicode::is_digit(half[0]) && unicode::is_number(Span(half).substr(1));
  };
  if (halves.size() != 2 || !std::ranges::all_of(halves, is_half)) return {};
  take(text, word.size());
  return {{text, std::string(word)}};
}

Readings read_rest(Span text, const Scene& /*scene*/) {
  if (!starts_word(text) || text.find('"') != Span::npos) return {};
  return {{text.substr(text.size()), in_quotes(text)}};
}

/// Takes nothing: the game will tell which side it can be.
Readings either_side(Span text, const Scene& scene) { return {{text, scene.sides[0]}, {text, scene.sides[1]}}; }

Readings next_turn(Span text, const Scene& scene) { return {{text, std::to_string(scene.turn + 1)}}; }

}  // namespace

std::optional<Readings> fill_slot(std::string_view slot, Span text, const Scene& scene) {
  static const std::map<std::string_view, Readings (*)(Span, const Scene&)> slots{
      {"unit", named<NameKind::unit>},
      {"leader", named<NameKind::leader>},
      {"army", named<NameKind::army>},
      {"side", named<NameKind::side>},
      {"player", named<NameKind::player>},
      {"site", named<NameKind::city, NameKind::objective>},
      {"either-side", either_side},
      {"new-name", as_typed<Name, grammar::scan_name>},
      {"quotation", as_typed<Name, grammar::scan_quotation>},
      {"rest", read_rest},
      {"hex", read_hex},
      {"minus", read_minus},
      {"next-turn", next_turn},
      {"square", read_square},
      {"grid-square", read_grid_square},
      {"seat", read_seat},
      {"count", as_typed<Count, grammar::scan_count>},
      {"count-and-stroke", read_count_and_stroke},
      {"amount", read_signed},
      {"size", read_size},
      {"gain", read_gain},
      {"majority", read_majority},
      {"measure", one_of<Measure>},
      {"rank", one_of<Rank>},
      {"facing", one_of<Facing>},
      {"status", one_of<Status>},
      {"policy", one_of<Policy>},
      {"political-party", one_of<PoliticalParty>},
      {"national-office", one_of<Office, ordinal(Office::governor)>},
  };
  const auto found = slots.find(slot);
  return found != slots.end() ? std::optional(found->second(text, scene)) : std::nullopt;
}

}  // namespace adjutant::mending
