#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"
#include "parser/text/words.hpp"

namespace adjutant::grammar {
namespace {

template <class Loss>
bool parse_outcomes(Span& rest, Trail& trail, event::Party& p, const Loss& loss) {
  return parse_in_any_order(rest, trail, loss, one_of<Fate>(p.fate), flag("surrounded", p.surrounded),
                            flag("isolated", p.isolated), flag("routed", p.routed), flag("disordered", p.disordered));
}

[[gnu::noinline]] bool read_outcomes_generously(Span& rest, Trail& trail, event::Party& p) {
  // In `1 gun destroyed` it is not the battery that is.
  Fate unwanted{};
  const auto measure = one_of<Measure>(p.measure) >> !one_of<Fate>(unwanted);
  return parse_front(rest, trail, also(kw("no-effect"))) ||
         parse_outcomes(rest, trail, p,
                        kw("loss") >> filler("of") >> count(p.loss) >> -also(measure) |
                            also(followed_by<Count, scan_count>(p.loss, measure) >> sets(p.is_bare_number, true)));
}

bool is_unhurt(const event::Party& p) {
  return !p.loss && !p.fate && !p.surrounded && !p.isolated && !p.routed && !p.disordered;
}

/// `A and B killed` may speak of both, which a list never does.
[[gnu::noinline]] bool check_and(const event::Parties& parties, Trail& trail) {
  for (std::size_t i = 1; i < parties.list.size(); ++i) {
    const event::Party& before = parties.list[i - 1];
    const Span between = trimmed({before.name.at.data() + before.name.at.size(), parties.list[i].name.at.data()});
    if (spelling_size(between, "and") == 0 ||
        std::all_of(parties.list.begin() + static_cast<std::ptrdiff_t>(i), parties.list.end(), is_unhurt))
      continue;
    return trail.complain({code::syntax, between, "after `and`, it is not clear whether what follows befell both",
                           "put a comma between them, and after each name what befell it"});
  }
  return true;
}

// Most of a long log is parties. They are compiled once and flat, which makes each keyword a constant to compare with.
[[gnu::flatten, gnu::noinline]] bool read_parties(Span& rest, Trail& trail, event::Parties& parties) {
  const Terminal party([&parties](Span& text, Trail& own) {
    event::Party p;
    const bool is_read = parse_front(text, own, name(p.name, "a unit or leader")) &&
                         (own.generous ? read_outcomes_generously(text, own, p)
                                       : parse_outcomes(text, own, p, kw("loss") >> count(p.loss)));
    if (is_read) parties.list.push_back(p);
    return is_read;
  });
  return parse_front(rest, trail, party % between_items()) && (!trail.generous || check_and(parties, trail)) &&
         parse_in_any_order(rest, trail, kw("all") >> flag("surrounded", parties.all_surrounded),
                            kw("all") >> flag("isolated", parties.all_isolated));
}

auto parties(event::Parties& p) {
  return Terminal([&p](Span& rest, Trail& trail) { return read_parties(rest, trail, p); });
}

auto opponents(auto& e) { return parties(e.attackers) >> kw("vs") >> parties(e.defenders); }

auto winner(auto& e) {
  const auto draw = token<Name, scan_draw>(e.winner, {}) >> sets(e.said_draw, true);
  return kw("winner") >> (draw | name(e.winner, "a unit, army or side") | none(e.winner)) |
         also(followed_by<Name, scan_name>(e.winner, kw("wins")) | draw);
}

auto by(auto& field) { return kw("by") >> name(field, "an enemy unit or army"); }

}  // namespace

[[gnu::flatten]] bool read_fire(Span rest, Trail& trail, Event& event) {
  // One shot often follows another, and emptying the last is quicker than making a new one.
  auto& e = std::holds_alternative<event::Fire>(event) ? std::get<event::Fire>(event) : event.emplace<event::Fire>();
  e.firers.clear();
  e.targets.list.clear();
  e.targets.all_surrounded = e.targets.all_isolated = false;
  return parse_all(rest, trail, (also(kw("at")) | names(e.firers, "a unit or army") >> kw("at")) >> parties(e.targets));
}

[[gnu::flatten]] bool read_melee(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Melee>();
  return parse_all(rest, trail, opponents(e) >> -winner(e));
}

bool read_battle(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Battle>();
  return parse_all(
      rest, trail,
      opponents(e) >> any_order<1>(winner(e), kw("at") >> place(e.at), quotation(e.title, "a title in quotes")));
}

bool read_casualties(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Casualties>();
  return parse_all(rest, trail, parties(e.parties) >> -by(e.by));
}

bool read_capture(Span rest, Trail& trail, Event& event) {
  if (counts_captives(rest)) return read_captives(rest, trail, event);
  auto& e = event.emplace<event::Capture>();
  return parse_all(
      rest, trail,
      name(e.name, "a unit or leader") >> any_order<1>(by(e.by), one_of<Way>(e.way, {}, ordinal(Way::officer))));
}

bool read_missing(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Missing>();
  return parse_all(rest, trail, name(e.name, "a unit or leader") >> -by(e.by));
}

bool read_recover(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Recover>();
  return parse_all(rest, trail, name(e.unit, "a unit") >> count(e.strength));
}

bool read_recapture(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Recapture>();
  return parse_all(rest, trail, name(e.unit, "a unit") >> -(filler("with") >> strength(e.strength, e.measure)));
}

bool read_totals(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Totals>();
  const auto lost = [&e](Arm arm) { return kw(keywords<Arm>.at(ordinal(arm))) >> count(e.lost[arm]); };
  return parse_all(
      rest, trail,
      filler("of") >> name(e.army, "an army") >> any_order(lost(Arm::infantry), lost(Arm::cavalry), lost(Arm::guns),
                                                           lost(Arm::supply), by(e.by) | flag("unsplit", e.unsplit),
                                                           flag("saved", e.saved) >> -flag("midturn", e.midturn)));
}

}  // namespace adjutant::grammar
