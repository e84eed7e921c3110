#include <fmt/format.h>

#include "parser/text/limits.hpp"
#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

std::optional<UnitCode> read_unit_code(const Context& c, const Name& name) {
  for (const RuleSet* rules : c.rule_sets()) {
    if (const auto unit_code = rules->read_unit_code(name)) return unit_code;
  }
  return std::nullopt;
}

void note_unconfirmed(Context& c, const Piece& piece, Span last_name) {
  constexpr std::string_view doubt = "unconfirmed";
  const Span text = c.statement().text();
  const Span before(text.data(), last_name.data() + last_name.size());
  Span rest = trimmed(text.substr(before.size()));
  while (!word_at(rest).empty() && unicode::folded(take(rest, word_at(rest).size())) != doubt) {
  }
  c.unconfirmed[piece.id] = {c.statement(), std::string(before), std::string(rest)};
}

Piece& add_piece(Context& c, const auto& e, Army& army) {
  Piece& piece = c.game.pieces.add();
  name_as_declared(c, piece, {e.name, e.title});
  if (e.formation) piece.formation = e.formation->text();
  if (e.path) piece.path = e.path->text();
  if (e.unconfirmed) note_unconfirmed(c, piece, e.title ? e.title->at : e.name.at);
  piece.declared_turn = c.game.turn;
  piece.army = army.id;
  piece.side = army.side;
  army.in_use = true;
  army.is_from_scenario = army.is_from_scenario || e.path;
  if (e.at) c.game.place(piece, spot_of(c, *e.at));
  c.game.force_names.add(e.name, &piece);
  c.game.force_names.add_title(piece.title, &piece);
  return piece;
}

void check_kind(Context& c, const event::Unit& e, const std::optional<Kind>& kind) {
  if (!kind) {
    c.say(code::bad_declaration, e.name.at, fmt::format("it is not said what kind of unit {} is", e.name.text()),
          "after the name, write a kind such as `infantry battalion`, `cavalry regiment` or `battery`");
  } else if (e.strength && e.measure.value != measure_of(*kind)) {
    c.say(code::bad_declaration, e.measure.at,
          fmt::format("the strength of this {} is counted in {}, not {}", to_string(*kind), word(measure_of(*kind)),
                      word(e.measure.value)),
          fmt::format("write `{0}` and the number of {0}", word(measure_of(*kind))));
  }
}

/// A player belongs to an army only if the log says so; otherwise to the whole side.
std::pair<std::optional<SideId>, std::optional<ArmyId>> allegiance(Context& c, const event::Player& e) {
  const Game::Force* force = e.of ? c.game.force_names.find(*e.of) : nullptr;
  if (force != nullptr && std::holds_alternative<Side*>(*force)) return {side_of(*force), std::nullopt};
  if (!e.of && !c.setup.playing && c.setup.latest_side) return {c.setup.latest_side, c.setup.latest_army};
  const Army* army = owning_army(c, e.of, e.name, std::nullopt);
  if (army == nullptr) return {};
  return {army->side, army->id};
}

void check_address(Context& c, const Name& address) {
  if (is_email_address(address.text())) return;
  c.say(code::bad_email, address.at, quote(address.text()) + " is not an email address",
        "give one address and nothing else, such as ames@example.org");
}

}  // namespace

void check_new_name(Context& c, const Name& name, const Named* earlier) {
  const Game& game = c.game;
  if (game.sides.size() + game.pieces.size() + game.players.size() + game.sites.size() >= limits::names) {
    throw Failure(code::limit, c.statement().locate(name.at), "the log declares more names than the limit of 1,000,000",
                  "split it into one log for each game");
  }
  if (earlier == nullptr) return;
  c.say(
      code::repeated_name, name.at, fmt::format("the name {} is already taken", quote(name.text())),
      fmt::format("{} was first declared on {}; give this one another name", earlier->name, c.cite(earlier->declared)));
}

void check_new_force(Context& c, const Name& name) {
  const Game::Force* earlier = c.game.force_names.find(name);
  check_new_name(c, name, earlier != nullptr ? &named(*earlier) : nullptr);
}

void name_as_declared(Context& c, Named& thing, const event::Declaration& e) {
  thing.name = e.name.text();
  thing.title = e.title ? e.title->text() : "";
  thing.declared = c.origin();
}

void apply(Context& c, const event::Grouping& e) {
  const Army* army = owning_army(c, e.of, e.label, std::nullopt);
  if (army == nullptr) return;
  const auto declared = [&](const Label& label) -> const Grouping* {
    const auto found = c.game.formations.find({army->side, label.key()});
    return found != c.game.formations.end() ? &found->second : nullptr;
  };
  if (const Grouping* earlier = declared(e.label)) {
    return c.say(
        code::repeated_name, e.label.at,
        fmt::format("this side already has a formation {} ({})", quote(earlier->label), c.cite(earlier->declared)),
        "give this one another name");
  }
  const Grouping* within = e.within ? declared(*e.within) : nullptr;
  if (e.within && within == nullptr) {
    return c.say(code::unknown_name, e.within->at,
                 fmt::format("this side has no formation {}", quote(e.within->text())),
                 "put its own `formation` line above this one");
  }
  c.game.formations[{army->side, e.label.key()}] = {e.label.text(), e.level, within, c.origin()};
}

void apply(Context& c, const event::Unit& e) {
  check_new_force(c, e.name);
  const Game::Force* namesake = c.game.force_names.find(e.name);
  const auto unit_code = read_unit_code(c, e.name);
  const bool kind_from_name = !e.kind && unit_code;
  const std::optional<Kind> kind = kind_from_name ? unit_code->kind : e.kind;
  check_kind(c, e, kind);
  Army* army = owning_army(c, e.of, e.name, unit_code ? std::optional(unit_code->side) : std::nullopt);
  if (army == nullptr) return;
  if (namesake != nullptr && side_of(*namesake) != army->side) {
    // Both armies may have a 1/1, and later lines that mean this one would be held against the other.
    for (const Code echo : {code::friends_fighting, code::wrong_side, code::loss_too_large, code::listed_twice})
      c.recovery.expect_echo(e.name, echo, c.diagnostics);
  }
  const auto state = find_state(c, e.state, army->side);
  const Posts posts = changed_posts(c, {}, e.posts, army->side);
  if (c.refused()) return;

  if (kind_from_name && !unit_code->kind_is_known) {
    c.say(code::unknown_unit_code, e.name.at,
          fmt::format("the letters that end {} name no kind of unit, so it is taken for an infantry brigade",
                      e.name.text()),
          "write its kind after the name");
  }
  Piece& unit = add_piece(c, e, *army);
  unit.kind = *kind;
  unit.arm = arm_of(*kind);
  unit.facing = e.facing;
  unit.state = state;
  unit.posts = posts;
  if (e.strength) unit.strength = e.strength->value;
  if (e.strength && unit.arm) {
    army->fielded[*unit.arm] += e.strength->value;
    if (unit.arm != Arm::supply) ++army->units_counted;
  }
}

void apply(Context& c, const event::Leader& e) {
  check_new_force(c, e.name);
  Army* army = owning_army(c, e.of, e.name, std::nullopt);
  if (c.refused()) return;
  Piece& leader = add_piece(c, e, *army);
  leader.officer = Officer{e.rank, e.commands, e.command, e.leadership};
  if (e.commands == Formation::army) army->commanders.push_back(leader.id);
}

void apply(Context& c, const event::Player& e) {
  Player* const* earlier = c.game.player_names.find(e.name);
  check_new_name(c, e.name, earlier != nullptr ? *earlier : nullptr);
  const auto [side, army] = allegiance(c, e);
  if (!side) return;
  if (e.party && c.has(Feature::politics)) check_party(c, *e.party, *side);
  find_state(c, e.state, side);
  if (e.email) check_address(c, *e.email);
  if (c.refused()) return;

  Player& player = c.game.players.add();
  name_as_declared(c, player, {e.name, e.title});
  player.side = *side;
  player.army = army;
  if (e.party) player.party = e.party->value;
  player.rank = e.rank;
  player.background = e.background;
  if (e.score) player.opening_score = Points(c.read(*e.score));
  player.wants_no_party = e.no_party;
  c.game.player_names.add(e.name, &player);
  c.game.player_names.add_title(player.title, &player);
  if (e.email) player.email = e.email->text();
  player.joined = c.game.turn;
  if (c.game.turn > 0)
    c.record(Topic::newcomer, fmt::format("{} joins {}", player.name, c.game.sides[*side].name), Hearers::all());
  c.announce(&Listener::on_player, player);
}

void apply(Context& c, const event::Email& e) {
  Player* player = find_player(c, e.player);
  if (!e.address.is_none()) check_address(c, e.address);
  if (!c.refused()) player->email = e.address.is_none() ? "" : e.address.text();
}

}  // namespace adjutant::replay
