#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"

namespace adjutant::grammar {
namespace {

bool read_status(Span rest, Trail& trail, Event& event, bool on) {
  auto& e = event.emplace<event::Mark>();
  e.on = on;
  return parse_all(rest, trail, names(e.units, "a unit") >> one_of<Status>(e.status, "a status"));
}

}  // namespace

bool read_turn(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Turn>();
  return parse_all(rest, trail,
                   count(e.number) >> -(quotation(e.label, "a label in quotes") |
                                        also(filler("at") >> token<Name, scan_time>(e.label, {}))));
}

bool read_take(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Take>();
  return parse_all(rest, trail,
                   name(e.site, "a city or objective") >>
                       any_order<1>(kw("by") >> name(e.by, "a side"), kw("with") >> names(e.with, "a unit"),
                                    kw("against") >> (names(e.against, "a unit") | flag("none", e.against_none))));
}

[[gnu::flatten]] bool read_move(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Move>();
  return parse_all(rest, trail,
                   names(e.names, "a unit or leader") >> kw("to") >> place(e.to) >>
                       -(kw("facing") >> one_of<Facing>(e.facing, "a direction")));
}

bool read_withdraw(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, names(event.emplace<event::Withdraw>().names, "a unit or leader"));
}

bool read_reinforce(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Reinforce>();
  return parse_all(rest, trail,
                   name(e.unit, "a unit") >> -also(kw("with") | kw("by")) >> strength(e.strength, e.measure));
}

bool read_detach(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Detach>();
  return parse_all(
      rest, trail,
      name(e.name, "a name for the part") >> kw("from") >> name(e.from, "a unit") >> strength(e.strength, e.measure));
}

bool read_rejoin(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, name(event.emplace<event::Rejoin>().name, "a detached part"));
}

bool read_merge(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Merge>();
  return parse_all(rest, trail, name(e.unit, "a unit") >> kw("into") >> name(e.into, "a unit"));
}

bool read_rename(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Rename>();
  const auto change = name(e.old_name, "a name") >> kw("to") >> name(e.to.name, "a name") >>
                      -quotation(e.to.title, "a title in quotes");
  return parse_all(rest, trail, change | one_of<NameKind>(e.what) >> change);
}

bool read_mark(Span rest, Trail& trail, Event& event) { return read_status(rest, trail, event, true); }

bool read_clear(Span rest, Trail& trail, Event& event) { return read_status(rest, trail, event, false); }

bool read_assign(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Assign>();
  return parse_all(rest, trail, names(e.units, "a unit") >> with_posts(e.posts));
}

bool read_note(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Note>();
  return parse_all(rest, trail,
                   any_order<1>(quotation(e.text, "the note's text in quotes"),
                                flag("public", e.is_public) | kw("for") >> name(e.side, "a side")));
}

}  // namespace adjutant::grammar
