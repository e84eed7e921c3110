#include "scoring/compare/usage.hpp"

#include <numeric>

#include "scoring/game/names.hpp"

namespace adjutant {
namespace {

Declared as_declared(Realm realm, const Named& thing, std::string_view what) {
  return {reference(realm, thing), thing.name, unicode::folded(thing.title), what};
}

Declared declared_force(const Name& name, const Game& game) {
  const Game::Force& force = *game.force_names.find(name);
  if (std::holds_alternative<Side*>(force)) return as_declared(Realm::force, named(force), "side");
  const Piece* piece = std::holds_alternative<Piece*>(force) ? std::get<Piece*>(force) : nullptr;
  Declared declared = as_declared(Realm::force, named(force),
                                  piece == nullptr     ? "army"
                                  : piece->is_leader() ? "leader"
                                                       : "unit");
  if (piece != nullptr && !piece->is_leader()) declared.kind = piece->what();
  declared.owner = piece != nullptr ? reference(Realm::force, game.armies[piece->army])
                                    : reference(Realm::force, game.sides[side_of(force)]);
  return declared;
}

template <class E>
std::optional<Declared> declared_in(const E& e, const Game& game) {
  if constexpr (std::is_same_v<E, event::Player>) {
    const Player& player = **game.player_names.find(e.name);
    Declared declared = as_declared(Realm::player, player, "player");
    declared.owner = reference(Realm::force, game.sides[player.side]);
    return declared;
  } else if constexpr (std::is_same_v<E, event::City> || std::is_same_v<E, event::Objective> ||
                       std::is_same_v<E, event::Loc>) {
    constexpr std::array<std::string_view, 3> words{"city", "objective", "loc"};
    const Site& site = **game.site_names.find(e.name);
    return as_declared(Realm::site, site, words.at(ordinal(site.kind)));
  } else if constexpr (event::Declares<E> || std::is_same_v<E, event::Detach>) {
    return declared_force(e.name, game);
  } else {
    return std::nullopt;
  }
}

/// A square such as E8-Q6 is a position on the map, and another number is another square.
bool is_named_square(std::string_view reference) {
  return realm_of(reference) == Realm::square && std::ranges::none_of(key_of(reference), unicode::is_digit);
}

}  // namespace

std::optional<Declared> declared_by(const Event& event, const Game& game) {
  return std::visit([&](const auto& e) { return declared_in(e, game); }, event);
}

Print mixed(Print one, Print other) {
  const Print sum = (one * 0x9E3779B97F4A7C15 + other + 1) * 0xBF58476D1CE4E5B9;
  return sum ^ (sum >> 31);
}

Print print_of(std::string_view text) { return std::accumulate(text.begin(), text.end(), Print{}, mixed); }

Strangers::References Strangers::references_in(const Usage& usage) {
  References first_use;
  for (std::size_t i = 0; i < usage.meanings.size(); ++i) {
    std::string_view rest = usage.meanings[i];
    for (auto name = next_reference(rest); !name.empty(); name = next_reference(rest)) first_use.try_emplace(name, i);
  }
  return first_use;
}

Strangers::Strangers(const Usage& usage, const References& own, const References& others) : usage_(usage) {
  for (const auto& [declared, statement] : usage.declarations) {
    if (!others.contains(declared.reference) && index_.try_emplace(declared.reference).second)
      all.push_back({declared.reference, &declared, statement});
  }
  for (const auto& [name, statement] : own) {
    if (is_named_square(name) && !others.contains(name)) all.push_back({name, nullptr, statement});
  }
  std::ranges::sort(all, {}, [](const Stranger& one) { return std::pair(one.statement, one.reference); });
  for (std::size_t i = 0; i < all.size(); ++i) index_[all[i].reference] = i;
  pending_.resize(all.empty() ? 0 : usage.meanings.size());
  std::iota(pending_.begin(), pending_.end(), std::size_t{0});
}

Stranger* Strangers::find(std::string_view reference) {
  const auto found = index_.find(reference);
  return found != index_.end() ? &all[found->second] : nullptr;
}

Print Strangers::print_of_name(std::string_view reference, const Stranger* stranger) {
  return stranger != nullptr ? stranger->partnered.value_or(1) : print_of(reference);
}

Print Strangers::take_item(std::string_view& rest, Print where) {
  boost::container::small_vector<std::size_t, 4> own;
  Print print = 0;
  while (!rest.empty()) {
    const char first = rest.front();
    if (first == mark::name) {
      const std::string_view name = next_reference(rest);
      Stranger* stranger = find(name);
      const Print name_print = print_of_name(name, stranger);
      print = mixed(print, name_print);
      company_ += mixed(where, name_print);
      if (stranger == nullptr || stranger->partnered) continue;
      own.push_back(sightings_.size());
      sightings_.push_back({stranger, where});
      continue;
    }
    rest.remove_prefix(1);
    if (first == mark::item) break;
    if (first == mark::field) ++where;
    print = mixed(print, static_cast<unsigned char>(first));
    if (first != mark::list) continue;
    Print items = 0;  // A sum, which no order changes.
    while (!rest.empty() && rest.front() != mark::list_end) items += take_item(rest, mixed(where, 0));
    print = mixed(print, items);
  }
  for (const std::size_t index : own) sightings_[index].item = print;
  return print;
}

bool Strangers::survey(std::size_t statement) {
  std::string_view rest = usage_.meanings[statement];
  sightings_.clear();
  company_ = 0;
  const Print whole = take_item(rest, print_of(rest.substr(0, rest.find(':'))));
  const auto turn = static_cast<Print>(usage_.turns[statement]);
  for (const auto& [stranger, where, item] : sightings_) {
    if (stranger->declared != nullptr && stranger->statement == statement) {
      stranger->declaration = whole;
    } else {
      stranger->uses.push_back(mixed(mixed(turn, where), mixed(whole, item)));
      stranger->roles.push_back(mixed(mixed(turn, where), company_));
    }
  }
  return !sightings_.empty();
}

void Strangers::survey() {
  for (Stranger& one : all) {
    one.uses.clear();
    one.roles.clear();
    one.is_open = !one.partnered;
    if (one.declared == nullptr) continue;
    const Declared& declared = *one.declared;
    const Stranger* owner = find(declared.owner);
    if (owner != nullptr && !owner->partnered) one.is_open = false;
    one.sort = mixed(mixed(print_of(declared.what), print_of(declared.kind)), print_of_name(declared.owner, owner));
  }
  std::erase_if(pending_, [this](std::size_t statement) { return !survey(statement); });
  for (Stranger& one : all) {
    std::ranges::sort(one.uses);
    std::ranges::sort(one.roles);
  }
}

}  // namespace adjutant
