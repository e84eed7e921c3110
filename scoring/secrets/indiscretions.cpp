#include "scoring/secrets/indiscretions.hpp"

#include <fmt/format.h>

#include "scoring/game/names.hpp"
#include "scoring/secrets/secret_names.hpp"

namespace adjutant {
namespace {

constexpr Name blot{"\"(withheld)\""};

/// Calls `take` with each of an event's fields whose words somebody but the umpire may read. A new statement that has
/// one belongs here.
template <class AnEvent, class Take>
void each_wording(AnEvent& event, const Game& game, const Take& take) {
  const auto take_any = [&](auto& words) {
    if (words) take(*words);
  };
  std::visit(
      [&]<class E>(E& e) {
        using Kind = std::remove_const_t<E>;
        if constexpr (std::is_same_v<Kind, event::Battle>) {
          take_any(e.title);
          auto* place = e.at ? std::get_if<Name>(&*e.at) : nullptr;
          if (place != nullptr && site_at(game, *place) == nullptr) take(*place);
        } else if constexpr (std::is_same_v<Kind, event::Turn>) {
          take_any(e.label);
        } else if constexpr (std::is_same_v<Kind, event::Note>) {
          if (e.is_public || e.side) take(e.text);
        } else if constexpr (std::is_same_v<Kind, event::Adjust>) {
          if (e.owner) take(e.why);
        } else if constexpr (std::is_same_v<Kind, event::Seal>) {
          if (e.old_code) take(e.why);
        } else if constexpr (std::is_same_v<Kind, event::Game>) {
          take(e.title);
        }
      },
      event);
}

Hearers readers_of(const Event& event, const Game& game) {
  if (std::holds_alternative<event::Note>(event)) return game.timeline.back().hearers;
  const auto* adjust = std::get_if<event::Adjust>(&event);
  if (adjust == nullptr) return Hearers::all();
  const Name& owner = *adjust->owner;
  return Hearers::of(adjust->book == Book::bonus ? side_of(*game.force_names.meant_by(owner))
                                                 : (*game.player_names.meant_by(owner))->side);
}

/// The player, city or objective to which an accepted statement has given a title.
Named* publicly_titled(const Event& event, const Game& game) {
  const auto titled = [&](const auto& e, NameKind kind) -> Named* {
    if (!e.title || kind == NameKind::unit) return nullptr;
    if (kind == NameKind::player) return *game.player_names.find(e.name);
    Site* site = *game.site_names.find(e.name);
    return site->kind != SiteKind::loc ? site : nullptr;
  };
  if (const auto* e = std::get_if<event::Player>(&event)) return titled(*e, NameKind::player);
  if (const auto* e = std::get_if<event::City>(&event)) return titled(*e, NameKind::city);
  if (const auto* e = std::get_if<event::Objective>(&event)) return titled(*e, NameKind::city);
  if (const auto* e = std::get_if<event::Rename>(&event)) return titled(e->to, game.last_renamed);
  return nullptr;
}

/// A `# checked` that answers some other warning is no decision about a secret.
bool is_released(const Statement& statement, const Diagnostics& diagnostics) {
  const Origin origin = statement.origin();
  const auto is_its_own = [&](const Diagnostic& warning) {
    const Origin& at = warning.where.origin;
    return warning.code != code::secret_named && at.file == origin.file && at.line >= origin.line &&
           at.line <= statement.last_line();
  };
  return statement.is_marked("released") || (origin.checked && std::ranges::none_of(diagnostics.checked(), is_its_own));
}

}  // namespace

void Indiscretions::note(const Event& event, const Umpire& umpire) {
  const Game& game = umpire.game;
  const auto keep = [&](std::string text, Span at, bool is_title) {
    Indiscretion of{game.statement, game.turn};
    if (const auto* seal = std::get_if<event::Seal>(&event))
      of = {game.statement, static_cast<TurnNumber>(seal->turn.value), text};
    words_.push_back({std::move(of), std::move(text), readers_of(event, game), is_title, umpire.statement(),
                      umpire.statement().locate(at)});
  };
  each_wording(event, game,
               [&](const Name& words) { keep(words.text(), words.at, std::holds_alternative<event::Game>(event)); });
  if (const Named* thing = publicly_titled(event, game)) keep(thing->title, {}, true);
}

std::vector<Indiscretion> Indiscretions::find(Umpire& umpire) const {
  const Game& game = umpire.game;
  std::vector<Indiscretion> found;
  std::optional<SecretNames> names;
  for (const Words& words : words_) {
    if (!found.empty() && found.back().statement == words.of.statement) continue;
    if (words.statement.is_marked("withheld")) {
      found.push_back(words.of);
      continue;
    }
    // A game that is over has no more secrets.
    if (game.ending || game.sides.size() < 2 || (words.is_title && !umpire.is_campaign())) continue;
    if (!names) names.emplace(game);
    const auto secret = names->first_in(words.text, words.readers);
    if (!secret) continue;
    Diagnostic warning{.code = code::secret_named,
                       .where = words.where,
                       .message = fmt::format("this names {} of {}, which is a secret from {}", secret->name,
                                              game.sides[secret->side].name, game.sides[enemy_of(secret->side)].name),
                       .remedy =
                           "word it without the name; or, without breaking any seal, end the line with "
                           "`# withheld` to keep its words back, or with `# released` to give them out",
                       .next_step = {NextStep::Kind::release_secret, {"# released", "# withheld"}}};
    warning.where.origin.checked = is_released(words.statement, umpire.diagnostics);
    if (!warning.where.origin.checked) found.emplace_back(words.of).warning = warning;
    umpire.diagnostics.add(std::move(warning));
  }
  return found;
}

Event blotted(Event event, const Game& game) {
  each_wording(event, game, [](Name& words) { words = blot; });
  return event;
}

void blot_title(const Event& event, Game& game) {
  if (Named* thing = publicly_titled(event, game)) thing->title.clear();
}

void blot_reason(const std::string& reason, Seals& seals) {
  for (Correction& correction : seals.corrections) {
    if (correction.why == reason) correction.why = blot.text();
  }
}

}  // namespace adjutant
