#include "scoring/questions/references.hpp"

#include "scoring/lookup.hpp"

namespace adjutant {
namespace {

template <class E, class... Kinds>
constexpr bool is_among = (std::is_same_v<E, Kinds> || ...);

/// Goes by the field, since a player, a leader and a city may all have one name.
template <class E>
Realm realm_in(const E& e, const Name& name, const Game& game) {
  [[maybe_unused]] const auto is = [&](const std::optional<Name>& field) {
    return field && field->at.data() == name.at.data();
  };
  if constexpr (requires { is(e.state); }) {
    if (is(e.state)) return Realm::text;
  }
  if constexpr (requires { is(e.why); }) {
    if (is(e.why)) return Realm::text;
  }
  if constexpr (requires { is(e.player); }) {
    if (is(e.player)) return Realm::player;
  }
  if constexpr (is_among<E, event::Game, event::Rules, event::Set>) {
    return Realm::text;
  } else if constexpr (is_among<E, event::Note>) {
    return is(e.side) ? Realm::force : Realm::text;
  } else if constexpr (is_among<E, event::Unit, event::Assign>) {
    return is(e.posts[Post::co]) || is(e.posts[Post::deputy]) || is(e.posts[Post::admiral]) ? Realm::player
                                                                                            : Realm::force;
  } else if constexpr (is_among<E, event::Player>) {
    return is(e.name) ? Realm::player : Realm::force;
  } else if constexpr (is_among<E, event::Promote>) {
    return promoted_leader(game, name) != nullptr ? Realm::force : Realm::player;
  } else if constexpr (is_among<E, event::Vote>) {
    return is(e.side) ? Realm::force : Realm::player;
  } else if constexpr (is_among<E, event::Rename>) {
    return game.last_renamed >= NameKind::city     ? Realm::site
           : game.last_renamed == NameKind::player ? Realm::player
                                                   : Realm::force;
  } else if constexpr (is_among<E, event::Replace>) {
    return Realm::player;
  } else if constexpr (is_among<E, event::Adjust, event::ExpectFigure>) {
    return e.book == Book::bonus ? Realm::force : Realm::player;
  } else if constexpr (is_among<E, event::City, event::Objective, event::Loc>) {
    return is(e.name) ? Realm::site : Realm::force;
  } else if constexpr (is_among<E, event::Take>) {
    return is(e.site) ? Realm::site : Realm::force;
  } else {
    return Realm::force;
  }
}

}  // namespace

Realm realm_of(const Name& name, const Event& event, const Game& game) {
  return std::visit([&](const auto& e) { return realm_in(e, name, game); }, event);
}

std::string place_reference(const Name& name, const Game& game) {
  Site* const* by_name = game.site_names.find(name);
  const Site* site = by_name != nullptr ? *by_name : site_at(game, name);
  return site != nullptr ? reference(Realm::site, *site) : reference(Realm::square, name.key());
}

std::string reference(Realm realm, std::string_view key) {
  if (realm == Realm::text) return std::string(key);
  std::string text{mark::name, static_cast<char>(realm)};
  text.append(key).push_back(mark::name_end);
  return text;
}

std::string reference(Realm realm, const Named& thing) {
  const std::string* first = &thing.name;
  for (const std::string& earlier : thing.former_names) first = &earlier;
  return reference(realm, unicode::folded(*first));
}

std::string reference(Realm realm, const Name& name, const Game& game) {
  if (const auto* force = realm == Realm::force ? game.force_names.meant_by(name) : nullptr)
    return reference(realm, named(*force));
  if (const auto* player = realm == Realm::player ? game.player_names.meant_by(name) : nullptr)
    return reference(realm, **player);
  if (const auto* site = realm == Realm::site ? game.site_names.meant_by(name) : nullptr)
    return reference(realm, **site);
  return reference(realm, name.key());
}

std::string_view next_reference(std::string_view& meaning) {
  const std::size_t start = meaning.find(mark::name);
  const std::size_t end = meaning.find(mark::name_end, start);
  if (end == std::string_view::npos) return meaning = {};
  const std::string_view found = meaning.substr(start, end + 1 - start);
  meaning.remove_prefix(end + 1);
  return found;
}

std::string in_any_order(std::vector<std::string> items) {
  std::ranges::sort(items);
  std::string text(1, mark::list);
  for (const std::string& item : items) text.append(item).push_back(mark::item);
  return text += mark::list_end;
}

bool Translation::changes(std::string_view meaning) const {
  while (!names_.empty() && !meaning.empty()) {
    if (names_.contains(next_reference(meaning))) return true;
  }
  return false;
}

std::string Translation::take_item(std::string_view& rest) const {
  std::string text;
  while (!rest.empty()) {
    const char first = rest.front();
    if (first == mark::name) {
      const std::string_view name = next_reference(rest);
      const auto other = names_.find(name);
      text += other != names_.end() ? other->second : name;
      continue;
    }
    rest.remove_prefix(1);
    if (first == mark::item) break;
    if (first != mark::list) {
      text += first;
      continue;
    }
    std::vector<std::string> items;
    while (!rest.empty() && rest.front() != mark::list_end) items.push_back(take_item(rest));
    if (!rest.empty()) rest.remove_prefix(1);
    text += in_any_order(std::move(items));
  }
  return text;
}

}  // namespace adjutant
