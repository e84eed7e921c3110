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

/// What an accepted statement has declared or renamed.
struct Labelled {
  Named* thing = nullptr;
  bool is_titled = false;
  Site* site = nullptr;
  const Piece* piece = nullptr;
};

Labelled labelled_by(const Event& event, Game& game) {
  const auto labelled = [&](const auto& e, NameKind kind) -> Labelled {
    const bool is_titled = e.title.has_value();
    if (kind == NameKind::player) return {*game.player_names.find(e.name), is_titled};
    if (kind == NameKind::unit) {
      Piece* const* piece = is_titled ? std::get_if<Piece*>(game.force_names.find(e.name)) : nullptr;
      return piece != nullptr ? Labelled{*piece, true, nullptr, *piece} : Labelled{};
    }
    Site* site = *game.site_names.find(e.name);
    return site->kind != SiteKind::loc ? Labelled{site, is_titled, site} : Labelled{};
  };
  if (const auto* e = std::get_if<event::Player>(&event)) return labelled(*e, NameKind::player);
  if (const auto* e = std::get_if<event::Unit>(&event)) return labelled(*e, NameKind::unit);
  if (const auto* e = std::get_if<event::Leader>(&event)) return labelled(*e, NameKind::unit);
  if (const auto* e = std::get_if<event::City>(&event)) return labelled(*e, NameKind::city);
  if (const auto* e = std::get_if<event::Objective>(&event)) return labelled(*e, NameKind::city);
  if (const auto* e = std::get_if<event::Rename>(&event)) return labelled(e->to, game.last_renamed);
  return {};
}

void blot_name(Site& site, const Event& event, Game& game) {
  // Reports tell places apart by their names.
  site.name = fmt::format("(withheld {})", site.id.index + 1);
  if (std::holds_alternative<event::Rename>(event))
    game.timeline.back().text = fmt::format("{} is renamed {}", site.former_names.front(), site.name);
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

void Indiscretions::note(const Event& event, Umpire& umpire) {
  using Sought = SecretNames::Sought;
  Game& game = umpire.game;
  const auto keep = [&](Indiscretion::Part part, std::string text, Hearers readers, Sought sought, Span at = {}) {
    Indiscretion of{.statement = game.statement, .turn = game.turn, .parts = {part}};
    if (const auto* seal = std::get_if<event::Seal>(&event)) {
      of.turn = static_cast<TurnNumber>(seal->turn.value);
      of.correction = text;
    }
    const bool is_of_set_up =
        !std::holds_alternative<Indiscretion::Wording>(part) || std::holds_alternative<event::Game>(event);
    words_.push_back({std::move(of), std::move(text), readers, sought, is_of_set_up, umpire.statement(),
                      umpire.statement().locate(at)});
  };
  // Most names have no digit, and so no code, and a long log need not keep them.
  const auto keep_name = [&](Indiscretion::Part part, const std::string& name, Hearers readers) {
    if (umpire.has(Feature::umpire) && std::ranges::any_of(name, unicode::is_digit))
      keep(part, name, readers, Sought::codes);
  };
  each_wording(event, game, [&](const Name& words) {
    keep(Indiscretion::Wording{}, words.text(), readers_of(event, game), Sought::any, words.at);
  });
  const auto [thing, is_titled, site, piece] = labelled_by(event, game);
  if (piece != nullptr) {
    keep_name(Indiscretion::Title{}, piece->title, Hearers::of(piece->side));
  } else if (is_titled) {
    keep(Indiscretion::Title{}, thing->title, Hearers::all(), Sought::any);
  }
  if (site != nullptr) keep_name(Indiscretion::SiteName{}, site->name, Hearers::all());
  if (const auto* square = site != nullptr && site->spot ? std::get_if<SquareId>(&*site->spot) : nullptr)
    keep_name(*square, game.board.describe(*square), Hearers::all());
  for (; arrivals_ < game.board.arrivals().size(); ++arrivals_) {
    const auto [square, side] = game.board.arrivals()[arrivals_];
    keep_name(square, game.board.describe(square), Hearers::of(side));
  }
}

std::vector<Indiscretion> Indiscretions::find(Umpire& umpire) const {
  const Game& game = umpire.game;
  std::vector<Indiscretion> found;
  std::optional<SecretNames> names;
  const auto secret_in = [&](const Words& words) -> std::optional<SecretNames::Secret> {
    // A game that is over has no more secrets.
    if (game.ending || game.sides.size() < 2 || (words.is_of_set_up && !umpire.has(Feature::umpire)))
      return std::nullopt;
    if (!names) names.emplace(game);
    return names->first_in(words.text, words.readers, words.sought);
  };
  for (const Words& words : words_) {
    const auto secret = secret_in(words);
    const bool is_withheld = words.statement.is_marked("withheld");
    if (!secret && !(is_withheld && words.sought == SecretNames::Sought::any)) continue;
    if (!found.empty() && found.back().statement == words.of.statement) {
      found.back().parts.push_back(words.of.parts.front());
      continue;
    }
    if (is_withheld) found.push_back(words.of);
    if (is_withheld || !secret) continue;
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

void blot_labels(const Indiscretion& indiscretion, const Event& event, Game& game) {
  const Labelled labelled = labelled_by(event, game);
  for (const Indiscretion::Part& part : indiscretion.parts) {
    if (const auto* square = std::get_if<SquareId>(&part)) game.board.show_as(*square, blot.text());
    if (std::holds_alternative<Indiscretion::Title>(part)) labelled.thing->title.clear();
    if (std::holds_alternative<Indiscretion::SiteName>(part)) blot_name(*labelled.site, event, game);
  }
}

void blot_reason(const std::string& reason, Seals& seals) {
  for (Correction& correction : seals.corrections) {
    if (correction.why == reason) correction.why = blot.text();
  }
}

}  // namespace adjutant
