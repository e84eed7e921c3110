#include "scoring/game/references.hpp"

#include "parser/language/fields.hpp"
#include "scoring/game/names.hpp"

namespace adjutant {

Realm realm_of_any_name(const Event& event, const Game& game) {
  return std::visit(
      [&]<class E>(const E& e) {
        if constexpr (std::is_same_v<E, event::Promote>) {
          return promoted_leader(game, e.name) != nullptr ? Realm::force : Realm::player;
        } else if constexpr (requires { e.book; }) {
          return e.book == Book::bonus ? Realm::force : Realm::player;
        } else {
          return game.last_renamed >= NameKind::city     ? Realm::site
                 : game.last_renamed == NameKind::player ? Realm::player
                                                         : Realm::force;
        }
      },
      event);
}

bool names_piece(const Event& event, const Game& game, const Piece& piece) {
  bool is_named = false;
  const auto look_up = [&](const Name& name) {
    Piece* const* found = name.is_none() ? nullptr : std::get_if<Piece*>(game.force_names.meant_by(name));
    is_named = is_named || (found != nullptr && *found == &piece);
  };
  std::visit(
      [&](const auto& e) {
        event::each_value<ForceName>(e, look_up);
        event::each_value<AnyName>(e, [&](const Name& name) {
          if (realm_of_any_name(event, game) == Realm::force) look_up(name);
        });
      },
      event);
  return is_named;
}

std::string place_reference(const Name& name, const Game& game) {
  Site* const* by_name = game.site_names.find(name);
  const Site* site = by_name != nullptr ? *by_name : site_at(game, name);
  return site != nullptr ? reference(Realm::site, *site) : reference(Realm::square, name.key());
}

std::string reference(Realm realm, std::string_view key) {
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
