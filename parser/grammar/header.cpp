#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"

namespace adjutant::grammar {

bool read_format(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, count(event.emplace<event::Format>().version));
}

bool read_game(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Game>();
  return parse_all(rest, trail,
                   quotation(e.title, "the game's title in quotes") >>
                       any_order(kw("id") >> name(e.id, "a name for the game"), kw("turns") >> count(e.turns),
                                 kw("map") >> one_of<MapSize>(e.map), flag("maneuver", e.maneuver),
                                 kw("date") >> name(e.date, "a date such as 2026-03-14")));
}

bool read_scenario(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Scenario>();
  return parse_all(rest, trail,
                   quotation(e.title, "the scenario's title in quotes") >>
                       any_order(kw("starts") >> quotation(e.starts, "a time in quotes"), kw("mover") >> count(e.mover),
                                 kw("terrain") >> quotation(e.terrain, "a file name in quotes")));
}

bool read_date(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, name(event.emplace<event::Date>().day, "a date such as 2026-03-14"));
}

bool read_rules(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, name(event.emplace<event::Rules>().names, "a rule set") % -comma);
}

bool read_set(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Set>();
  const auto share = Terminal([&e](Span& text, Trail& own) {
    event::Share next;
    if (!parse_front(text, own, one_of<Role>(next.role, "a role") >> amount(next.percent))) return false;
    e.shares.push_back(next);
    return true;
  });
  if (!parse_front(rest, trail, name(e.key, "a setting"))) return false;
  e.value = rest;
  if (parse_all(rest, trail, amount(e.number) | share % -comma | name(e.choice, "a word"))) return true;
  // A misspelt first role reads as a word with a number after it; point at the word.
  if (e.choice && trail.explaining && e.key.key().ends_with("shares")) {
    trail.furthest = nullptr;
    parse_all(rest, trail, share);
  }
  return false;
}

bool read_include(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, quotation(event.emplace<event::Include>().pattern, "a file name in quotes"));
}

}  // namespace adjutant::grammar
