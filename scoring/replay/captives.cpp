// Captives that the log counts, and never declares.

#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

/// "3 batteries".
std::string name_for_captives(std::int64_t count, const Piece& one) {
  std::string what = one.what();
  const Troops troops = one.kind.troops;
  if (count > 1 && !one.is_ship() && troops != Troops::skirmishers && troops != Troops::opolochenie)
    what = troops == Troops::battery ? what.substr(0, what.size() - 1) + "ies" : what + 's';
  return fmt::format("{} {}", grouped(count), what);
}

Captives captives_of(const Context& c, const event::Captives& e, const Army& loser, const Army& captor) {
  Captives captives{.count = e.count.value};
  Piece& all = captives.as_piece;
  if (const Kind* kind = std::get_if<Kind>(&e.what)) {
    all.kind = *kind;
    all.arm = arm_of(*kind);
  } else {
    all.officer = Officer{std::get<Rank>(e.what), Formation::brigade};
  }
  all.name = name_for_captives(captives.count, all);
  all.title = "undeclared";
  all.declared = c.origin();
  all.army = loser.id;
  all.side = loser.side;
  all.exit = Exit{.how = Departure::captured,
                  .action = Action::capture,
                  .way = all.officer ? Way::officer : e.way,
                  .by = captor.id,
                  .turn = c.game.turn,
                  .statement = c.game.statement,
                  .origin = c.origin()};
  return captives;
}

}  // namespace

void apply(Context& c, const event::Captives& e) {
  if (need_judge(c, "capture N") == nullptr) return;
  const Army* captor = find_army_behind(c, e.by);
  const Army* loser = captor == nullptr ? nullptr : find_enemy(c, *captor, e.of, "of");
  if (loser == nullptr || c.refused()) return;
  if (e.count.value == 0)
    return c.say(code::no_effect, e.count.at, "this captures nobody, so it changes nothing", "remove the line");

  const Captives& captives = c.game.captives.emplace_back(captives_of(c, e, *loser, *captor));
  const Piece& all = captives.as_piece;
  constexpr std::int64_t more_than_any_battle = 100;
  if (captives.count >= more_than_any_battle) {
    c.say(code::ambiguous_number, e.count.at, fmt::format("this is read as {}, and not as a number of men", all.name),
          "men go on a `totals` line; if so many were taken, end this one with `# checked`");
  }
  c.repeats.check_ruling(c);
  c.announce(&Listener::on_captives, captives);
  c.settle(claim_of::capture.upheld(fmt::format("recorded as captured from {}: {}, never declared and only stated{}{}",
                                                loser->name, all.name,
                                                all.exit->way ? fmt::format(" (way: {})", word(*all.exit->way)) : "",
                                                all.arm ? "; the loss itself is left to `totals`" : "")));
}

}  // namespace adjutant::replay
