#include "parser/gamefiles/guesses.hpp"

#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

bool mentions(const std::vector<std::string>& words, std::initializer_list<std::string_view> any) {
  return std::ranges::any_of(words, [&](const std::string& word) { return std::ranges::count(any, word) > 0; });
}

bool names_the_guard(std::string_view name) {
  const auto words = plain_words(name);
  return mentions(words, {"garde", "guard", "guards", "guardia", "guardias"}) &&
         !mentions(words, {"advance", "advanced", "avant", "rear", "arriere", "dragoon", "nationale", "nacional",
                           "nacionales"});
}

bool belongs_to_the_guard(const Entry* entry) {
  return entry != nullptr && (names_the_guard(entry->name) || belongs_to_the_guard(entry->parent));
}

/// "2/69th" is the second battalion or squadron of its regiment.
bool is_numbered_part(const Entry& unit) {
  const std::size_t digits = unit.name.find_first_not_of("0123456789");
  return digits > 0 && digits != std::string::npos && unit.name[digits] == '/';
}

bool names_a_battalion(const Entry& unit) {
  return is_numbered_part(unit) ||
         mentions(plain_words(unit.name), {"bn", "bon", "btn", "battalion", "bataillon", "batallon"});
}

UnitGuess guess_infantry(const Entry& unit) {
  if (unit.type == 'S') return {{Troops::skirmishers}};
  if (unit.type == 'M') return {{Troops::militia, Size::battalion}};
  // Type G also serves for line grenadiers.
  const bool guard = unit.type == 'G' || unit.type == 'F';
  return {{Troops::infantry, Size::battalion, {}, guard}, !guard && unit.type != 'P' && names_a_battalion(unit)};
}

struct Prefix {
  std::string_view words;
  Rank rank;
};

// Longer ones first.
constexpr auto prefixes = std::to_array<Prefix>({
    {"lt col", Rank::lieutenant_colonel},
    {"ten col", Rank::lieutenant_colonel},
    {"ten cor", Rank::lieutenant_colonel},
    {"lt gen", Rank::lieutenant_general},
    {"ten gen", Rank::lieutenant_general},
    {"maj gen", Rank::major_general},
    {"brig gen", Rank::brigadier_general},
    {"capt gen", Rank::general},
    {"2nd lt", Rank::lieutenant},
    {"2nd capt", Rank::captain},
    {"marechal", Rank::marshal},
    {"fm", Rank::marshal},
    {"gen", Rank::general},
    {"cg", Rank::general},
    {"lg", Rank::lieutenant_general},
    {"tg", Rank::lieutenant_general},
    {"gd", Rank::major_general},
    {"mg", Rank::major_general},
    {"gm", Rank::major_general},
    {"mdc", Rank::major_general},
    {"gb", Rank::brigadier_general},
    {"bg", Rank::brigadier_general},
    {"brig", Rank::brigadier_general},
    {"col", Rank::colonel},
    {"oberst", Rank::colonel},
    {"kol", Rank::colonel},
    {"maj", Rank::major},
    {"major", Rank::major},
    {"cdb", Rank::major},
    {"cb", Rank::major},
    {"cde", Rank::major},
    {"cdt", Rank::major},
    {"comandante", Rank::major},
    {"capt", Rank::captain},
    {"lt", Rank::lieutenant},
    {"ten", Rank::lieutenant},
});

std::string typeable(std::string_view word) {
  std::string text;
  for (const char32_t point : unicode::code_points(unicode::without_accents(word))) {
    const char c = point < 0x80 ? static_cast<char>(point) : ' ';
    if (point == U'ß') text += "ss";
    if (unicode::is_digit(c) || (unicode::lower(c) >= 'a' && unicode::lower(c) <= 'z') || c == '/' || c == '-')
      text += c;
  }
  return text;
}

}  // namespace

UnitGuess guess_unit(const Entry& unit) {
  const bool guns = std::string_view("ABCE").find(unit.type) != std::string_view::npos;
  const bool horse = std::string_view("LHDK").find(unit.type) != std::string_view::npos;
  if (!guns && !horse) return guess_infantry(unit);
  UnitGuess guess{{guns ? Troops::battery : Troops::cavalry}};
  if (horse && is_numbered_part(unit)) {
    guess.kind.size = Size::squadron;
  } else if (horse) {
    const bool part =
        mentions(plain_words(unit.name), {"det", "dest", "sqn", "esc", "escuadron", "escadron", "squadron"});
    guess.kind.size = part ? Size::squadron : Size::regiment;
    guess.is_sure = false;
  }
  guess.kind.guard = belongs_to_the_guard(&unit);
  guess.is_sure = guess.is_sure && !guess.kind.guard;
  return guess;
}

LeaderGuess guess_leader(const Entry& leader) {
  constexpr EnumMap<Formation, Rank> usual{
      {Rank::general, Rank::general, Rank::lieutenant_general, Rank::major_general, Rank::colonel}};
  LeaderGuess guess;
  if (leader.parent != nullptr) guess.commands = leader.parent->formation;
  const std::string plain = joined(plain_words(leader.name), " ") + ' ';
  const std::span<const Prefix> known(prefixes);
  const auto prefix =
      std::ranges::find_if(known, [&](const Prefix& p) { return plain.starts_with(std::string(p.words) + ' '); });
  guess.certain = prefix != known.end();
  guess.rank = guess.certain ? prefix->rank : usual[guess.commands];
  for (const std::string& word : split(leader.name.substr(0, leader.name.find('(')), ' ')) {
    if (!unicode::is_number(word)) guess.surname = word;
  }
  return guess;
}

std::map<const Entry*, std::string> formation_names(const std::vector<Force>& forces) {
  std::map<const Entry*, std::string> names;
  std::map<const Entry*, const Entry*> outermost;  // The last group that each name has taken in.
  for (const Force& force : forces) {
    for (const Entry* group = force.entry->parent; group != nullptr && !names.contains(group); group = group->parent) {
      if (plain_words(group->name).empty()) continue;
      names[group] = trimmed(group->name);
      outermost[group] = group;
    }
  }
  for (bool grew = true; grew;) {
    grew = false;
    std::map<std::vector<std::string>, int> uses;
    for (const auto& [group, name] : names) ++uses[plain_words(name)];
    for (auto& [group, name] : names) {
      const Entry*& outer = outermost[group];
      if (outer == nullptr || uses[plain_words(name)] < 2) continue;
      outer = outer->parent;
      name += ", " + (outer != nullptr ? std::string(trimmed(outer->name)) : printable(group->nation));
      grew = true;
    }
  }
  std::map<std::size_t, std::string*> in_order;
  for (auto& [group, name] : names) in_order[group->serial] = &name;
  std::set<std::vector<std::string>> taken;
  for (const auto& [serial, name] : in_order) {
    // Two with one name in one place.
    if (!taken.insert(plain_words(*name)).second) *name += fmt::format(" (entry {})", serial + 1);
  }
  return names;
}

void Namer::reserve(const std::string& name) { taken_.insert(unicode::folded(name)); }

std::string Namer::name(std::string_view real, std::string_view fallback) {
  constexpr std::size_t longest = 18;
  std::string stem;
  for (const std::string& word : split(real.substr(0, real.find('(')), ' ')) {
    const std::string part = typeable(word);
    const bool filler = mentions({unicode::folded(part)}, {"", "a", "de", "del", "di", "du", "la", "le", "of", "the",
                                                           "van", "y", "zu", "rto", "r", "det"});
    if (filler || (!stem.empty() && stem.size() + part.size() >= longest)) continue;
    stem += (stem.empty() ? "" : "-") + part.substr(0, longest);
  }
  // A name that starts with a hyphen could not be given on the command line.
  stem.erase(0, stem.find_first_not_of("-/"));
  if (stem.empty()) stem = fallback;
  if (unicode::is_number(stem)) stem = fmt::format("{}-{}", fallback, stem);
  std::string name = stem;
  for (int& copies = copies_[unicode::folded(stem)]; !taken_.insert(unicode::folded(name)).second;)
    name = fmt::format("{}-{}", stem, ++copies + 1);
  return name;
}

}  // namespace adjutant::tiller_files
