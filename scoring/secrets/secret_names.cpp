#include "scoring/secrets/secret_names.hpp"

#include "parser/text/lexer.hpp"

namespace adjutant {
namespace {

/// The grammar's words, cut at the marks that they may hold, since CS1IN/CS2IN is one word and two names. Each part has
/// a blank before it, or a `/` where a mark joins two numbers: 1/69 is not "1, 69".
std::vector<std::string> word_parts(std::string_view text) {
  std::string plain = unicode::folded(unicode::without_accents(text));
  std::ranges::replace(plain, '\'', '-');
  std::vector<std::string> parts;
  for (Span rest = plain; !rest.empty();) {
    const Span word = word_at(rest);
    const std::size_t earlier = parts.size();
    for (const std::string& part : plain_words(word)) {
      const bool joins_numbers =
          parts.size() > earlier && unicode::is_digit(parts.back().back()) && unicode::is_digit(part.front());
      parts.push_back((joins_numbers ? '/' : ' ') + part);
    }
    rest.remove_prefix(word.size());
    if (word.empty()) unicode::pop(rest);
  }
  return parts;
}

}  // namespace

SecretNames::SecretNames(const Game& game) {
  const auto add_public = [this](const std::string& name) {
    if (Phrase* phrase = add(name)) phrase->is_public = true;
  };
  const auto add_secret = [this](const std::string& name, SideId side) {
    if (Phrase* phrase = add(name)) phrase->names.at(side.index) = name;
  };
  const auto each_name = [](const Named& thing, const auto& take) {
    take(thing.name);
    for (const std::string& old : thing.former_names) take(old);
  };
  const auto hide = [&](const Named& thing, SideId side) {
    each_name(thing, [&](const std::string& name) { add_secret(name, side); });
    add_secret(thing.title, side);
    for (const std::string& old : thing.former_titles) add_secret(old, side);
  };
  for (const Piece& piece : game.pieces) {
    hide(piece, piece.side);
    each_name(piece, [this](const std::string& name) {
      Phrase* phrase = name.size() >= 4 && std::ranges::any_of(name, unicode::is_digit) ? add(name) : nullptr;
      if (phrase != nullptr) phrase->is_code = true;
    });
    // "First Brigade, Left Division" names two.
    for (const std::string& formation : split(piece.formation, ','))
      add_secret(std::string(trimmed(formation)), piece.side);
  }
  const auto add_place = [&](const std::string& name) {
    if (!first_in(name, Hearers::all(), Sought::codes)) add_public(name);
  };
  for (const std::string& square : game.board.square_names()) {
    // Jackson is a town as well as a general.
    if (word_parts(square).size() == 1) add_place(square);
  }
  for (const Site& site : game.sites) {
    site.kind == SiteKind::loc ? hide(site, game.armies[site.army].side) : each_name(site, add_place);
  }
  for (const Player& player : game.players) each_name(player, add_public);
  for (const Side& side : game.sides) {
    each_name(side, add_public);
    add_public(side.title);
  }
  for (const Army& army : game.armies) {
    each_name(army, add_public);
    add_public(army.title);
  }
}

SecretNames::Phrase* SecretNames::add(const std::string& name) {
  const std::string key(trimmed(joined(word_parts(name), "")));
  const bool is_slight = key.size() < 2 || unicode::is_number(key);
  return is_slight ? nullptr : &phrases_[key];
}

std::optional<SecretNames::Secret> SecretNames::first_in(std::string_view text, Hearers readers, Sought sought) const {
  const std::vector<std::string> parts = word_parts(text);
  for (std::size_t first = 0; first < parts.size(); ++first) {
    // The longest counts, so that the city of Fort Hill does not betray General Hill.
    std::optional<std::size_t> known_to;
    std::optional<Secret> secret;
    std::string key;
    for (std::size_t last = first; last < parts.size(); ++last) {
      key.append(parts[last], last == first ? 1 : 0);
      const auto next = phrases_.lower_bound(key);
      if (next == phrases_.end() || !next->first.starts_with(key)) break;
      const auto& [names, is_public, is_code] = next->second;
      if (next->first != key || (sought == Sought::codes && !is_code)) continue;
      const SideId owner{names[0].empty() ? 1U : 0U};
      const bool is_known = is_public || (readers.side && !names.at(readers.side->index).empty());
      known_to = is_known ? std::optional(last) : std::nullopt;
      secret = is_known ? std::nullopt : std::optional(Secret{names.at(owner.index), owner});
    }
    if (secret) return secret;
    first = known_to.value_or(first);
  }
  return std::nullopt;
}

}  // namespace adjutant
