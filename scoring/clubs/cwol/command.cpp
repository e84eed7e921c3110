#include "scoring/clubs/cwol/command.hpp"

#include <fmt/format.h>

namespace adjutant::cwol {
namespace {

using enum Detour::Cause;

Recipient because(Detour detour, Recipient recipient) {
  recipient.detours.at(recipient.detour_count++) = detour;
  return recipient;
}

std::string describe(const Game& game, const Detour& detour) {
  switch (detour.cause) {
    case no_commander: return "the unit has no commander";
    case no_deputy: return "the unit has no deputy";
    case no_admiral: return "the unit has no admiral";
    case no_corps: return "the unit has no CQ";
    case no_army: return "the unit has no AQ";
    case unsupplied: return "the unit is unsupplied";
    case out_of_command: return "the unit is out of command";
    case no_state: return "it has no state of this side";
    case vacant: return detour.headquarters->name + " has no commander";
    case gone: return detour.headquarters->name + " is out of play";
    case junior: break;
  }
  const Player& commander = game.players[*detour.headquarters->posts.co];
  if (!commander.rank) return commander.name + " has no rank";
  return fmt::format("{} is only {} {}", commander.name, commander.rank == Rank::admiral ? "an" : "a",
                     word(*commander.rank));
}

}  // namespace

std::string Recipient::explain(const Game& game, SideId side) const {
  std::vector<std::string> causes;
  for (std::size_t i = detour_count; i-- > 0;) causes.push_back(describe(game, detours.at(i)));
  if (player == nullptr && seat) causes.push_back("there is no " + seat->title(side));
  if (causes.empty()) return {};
  const std::string whom =
      player == nullptr ? "unassigned" : fmt::format("to {}{}", player->name, seat ? " as " + seat->title(side) : "");
  return fmt::format("{}, so it goes {}", listed(causes, "and"), whom);
}

Recipient official(const Game& game, SideId side, Office office, std::optional<State> state) {
  const bool local = office == Office::governor || office == Office::congressman;
  const auto seat = !local ? std::optional(Seat{office}) : state ? Seat::local(office, *state, side) : std::nullopt;
  if (!seat) return because({no_state}, {});
  const auto holder = game.sides[side].government.holder(*seat);
  return {holder ? &game.players[*holder] : nullptr, seat};
}

Recipient ChainOfCommand::recipient(Role role) const {
  const auto post = [&](std::optional<PlayerId> holder, Detour::Cause otherwise) {
    return holder ? Recipient{&game_.players[*holder]} : because({otherwise}, commander_share());
  };
  const auto office = [&](Office which) { return official(game_, unit_.side, which, unit_.state); };
  switch (role) {
    case Role::co: return commander_share();
    case Role::cq: return corps_share();
    case Role::aq: return army_share();
    case Role::deputy: return post(unit_.posts.deputy, no_deputy);
    case Role::admiral: return post(unit_.posts.admiral, no_admiral);
    case Role::governor: return office(Office::governor);
    case Role::congressman: return office(Office::congressman);
    case Role::president: return office(Office::president);
    case Role::vice_president: return office(Office::vice_president);
    case Role::secwar: return office(Office::secwar);
    case Role::secnav: return office(Office::secnav);
    case Role::sectreas: break;
  }
  return office(Office::sectreas);
}

Recipient ChainOfCommand::commander_share() const {
  if (unit_.posts.co) return {&game_.players[*unit_.posts.co]};
  return because({no_commander}, secretary(unit_.is_ship() ? Office::secnav : Office::secwar));
}

// A vacant headquarters still draws its share, so it does not fall to the unit's own commander.
Recipient ChainOfCommand::corps_share() const {
  const Piece* corps = standing(unit_.posts.cq);
  if (corps == nullptr) return because(lacking(unit_.posts.cq, no_corps), commander_share());
  if (unit_.marks[Status::unsupplied]) return because({unsupplied}, commander_share());
  if (!corps->posts.co) return because({vacant, corps}, secretary(Office::secwar));
  return corps_commander_or_own(corps);
}

Recipient ChainOfCommand::army_share() const {
  const Piece* corps = standing(unit_.posts.cq);
  const Piece* army = standing(unit_.posts.aq);
  if (army == nullptr && corps != nullptr) army = standing(corps->posts.aq);
  const std::optional<PieceId> assigned = unit_.posts.aq || corps == nullptr ? unit_.posts.aq : corps->posts.aq;
  if (army == nullptr) return because(lacking(assigned, no_army), corps_commander_or_own(corps));
  if (unit_.marks[Status::out_of_command]) return because({out_of_command}, corps_commander_or_own(corps));
  if (!army->posts.co) return because({vacant, army}, secretary(Office::secwar));
  if (passes(*army->posts.co, Rank::lieutenant_general)) return {&game_.players[*army->posts.co]};
  return because({junior, army}, corps_commander_or_own(corps));
}

Recipient ChainOfCommand::corps_commander_or_own(const Piece* corps) const {
  if (corps == nullptr) return commander_share();
  if (!corps->posts.co) return because({vacant, corps}, commander_share());
  if (passes(*corps->posts.co, Rank::major_general)) return {&game_.players[*corps->posts.co]};
  return because({junior, corps}, commander_share());
}

Recipient ChainOfCommand::secretary(Office office) const {
  Recipient recipient = official(game_, unit_.side, office);
  recipient.falls_to_secretary = true;
  return recipient;
}

const Piece* ChainOfCommand::standing(std::optional<PieceId> headquarters) const {
  return headquarters && game_.stood(game_.pieces[*headquarters]) ? &game_.pieces[*headquarters] : nullptr;
}

Detour ChainOfCommand::lacking(std::optional<PieceId> headquarters, Detour::Cause if_none) const {
  return headquarters ? Detour{gone, &game_.pieces[*headquarters]} : Detour{if_none};
}

bool ChainOfCommand::passes(PlayerId commander, Rank least) const {
  return test_ == RankTest::waived || game_.players[commander].rank >= least;
}

}  // namespace adjutant::cwol
