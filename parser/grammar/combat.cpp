#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"

namespace adjutant::grammar {
namespace {

// Most of a long log is parties. As terminals of their own, their grammar is not copied into each statement's.
auto party(event::List<event::Party>& list) {
  return Terminal([&list](Span& rest, Trail& trail) {
    event::Party& p = list.emplace_back();
    return parse_front(rest, trail, name(p.name, "a unit or leader")) &&
           parse_in_any_order(rest, trail, kw("loss") >> count(p.loss), one_of<Fate>(p.fate),
                              flag("surrounded", p.surrounded), flag("isolated", p.isolated), flag("routed", p.routed),
                              flag("disordered", p.disordered));
  });
}

auto parties(event::Parties& p) {
  return Terminal([&p](Span& rest, Trail& trail) {
    return parse_front(rest, trail, party(p.list) % comma) &&
           parse_in_any_order(rest, trail, kw("all") >> flag("surrounded", p.all_surrounded),
                              kw("all") >> flag("isolated", p.all_isolated));
  });
}

auto opponents(event::Clash& e) { return parties(e.attackers) >> kw("vs") >> parties(e.defenders); }

auto winner(std::optional<Name>& field) {
  return kw("winner") >> (token<Name, scan_draw>(field, {}) | name(field, "a unit, army or side") | none(field));
}

auto by(auto& field) { return kw("by") >> name(field, "an enemy unit or army"); }

}  // namespace

bool read_fire(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Fire>();
  return parse_all(rest, trail, names(e.firers, "a unit or army") >> kw("at") >> parties(e.targets));
}

bool read_melee(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Melee>();
  return parse_all(rest, trail, opponents(e) >> -winner(e.winner));
}

bool read_battle(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Battle>();
  return parse_all(
      rest, trail,
      opponents(e) >> any_order<1>(winner(e.winner), kw("at") >> place(e.at), quotation(e.title, "a title in quotes")));
}

bool read_casualties(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Casualties>();
  return parse_all(rest, trail, parties(e.parties) >> -by(e.by));
}

bool read_capture(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Capture>();
  return parse_all(
      rest, trail,
      name(e.name, "a unit or leader") >> any_order<1>(by(e.by), one_of<Way>(e.way, {}, ordinal(Way::officer))));
}

bool read_recapture(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Recapture>();
  return parse_all(rest, trail, name(e.unit, "a unit") >> -count(e.strength));
}

bool read_totals(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Totals>();
  const auto lost = [&e](Arm arm) { return kw(keywords<Arm>.at(ordinal(arm))) >> count(e.lost[arm]); };
  return parse_all(rest, trail,
                   name(e.army, "an army") >> any_order(lost(Arm::infantry), lost(Arm::cavalry), lost(Arm::guns),
                                                        lost(Arm::supply), by(e.by)));
}

}  // namespace adjutant::grammar
