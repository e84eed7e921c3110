#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"

namespace adjutant::grammar {
namespace {

auto declared(auto& e) { return name(e.name, "a name") >> -quotation(e.title, "a title in quotes"); }
auto of(auto& field, std::string_view what) { return kw("of") >> name(field, what); }
auto at(std::optional<Place>& field) { return kw("at") >> place(field); }
auto men(std::optional<Count>& field) {
  return kw("men") >> count(field) | also(followed_by<Count, scan_count>(field, kw("men")));
}
auto state(auto& field) { return kw("state") >> state_name(field, "a state such as NY"); }
auto in(auto& field) { return kw("in") >> name(field, "a formation"); }
auto path(auto& field) { return kw("oob") >> name(field, "a place in the order of battle, such as 1.2.3"); }
auto held(auto& field) { return kw("held") >> name(field, "a side"); }

/// Bare or in quotes. The replay says what is wrong with one that has an `@` but is no address.
bool scan_address(Span& rest, Name& address, Trail& trail) {
  if (scan_quotation(rest, address, trail)) return true;
  const Span bare = rest.substr(0, rest.find_first_of(" \t"));
  if (bare.find('@') == Span::npos) return false;
  address.at = take(rest, bare.size());
  return true;
}
auto address(auto& field) { return token<Name, scan_address>(field, "an address such as ames@example.org"); }

/// Words that players put in a kind and that change nothing.
bool skip_fillers(Span& rest, Trail& /*trail*/) {
  static constexpr auto words = std::to_array<Keyword>({"line", "light", "heavy", "foot", "horse"});
  for (Spanned<std::size_t> filler; scan_choice(rest, words, filler, false);) {
  }
  return true;
}

}  // namespace

bool scan_kind(Span& rest, Kind& k, Trail& trail) {
  const Terminal fillers(skip_fillers);
  const auto large = just<Size::regiment>(k.size) | just<Size::brigade>(k.size);
  const auto on_foot = fillers >> (just<Size::battalion>(k.size) | large);
  const auto mounted = fillers >> (just<Size::squadron>(k.size) | large);
  const auto regular = just<Troops::infantry>(k.troops) >> on_foot | just<Troops::cavalry>(k.troops) >> mounted |
                       just<Troops::battery>(k.troops);
  const auto other = just<Troops::militia>(k.troops) >> on_foot |
                     just<Troops::converged_grenadier>(k.troops) >> fillers >> just<Size::battalion>(k.size) |
                     just<Troops::opolochenie>(k.troops) | just<Troops::skirmishers>(k.troops) |
                     just<Troops::wagon>(k.troops) | just<Troops::corps_hq>(k.troops) |
                     just<Troops::army_hq>(k.troops) |
                     just<Troops::ship>(k.troops) >> one_of<ShipClass>(k.ship, "a ship code");
  return parse_front(rest, trail,
                     fillers >> (flag("guard", k.guard) >> fillers >> regular | regular | other) >> fillers);
}

bool read_side(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Side>();
  return parse_all(
      rest, trail,
      declared(e) >> any_order(flag("first", e.first), men(e.men), kw("nations") >> count(e.nations) % kw("and")));
}

bool read_army(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Army>();
  return parse_all(rest, trail, declared(e) >> any_order(of(e.of, "a side"), men(e.men)));
}

bool read_formation(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Grouping>();
  return parse_all(
      rest, trail,
      name(e.label, "a name") >> one_of<Formation>(e.level) >> any_order(of(e.of, "an army"), in(e.within)));
}

bool read_unit(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Unit>();
  return parse_all(rest, trail,
                   declared(e) >> -(token<Kind, scan_kind>(e.kind, {}) >> -flag("unconfirmed", e.unconfirmed)) >>
                       with_posts(e.posts, of(e.of, "an army"),
                                  one_of<Measure>(e.measure) >> count(e.strength) |
                                      also(followed_by<Count, scan_count>(e.strength, one_of<Measure>(e.measure))),
                                  at(e.at), kw("facing") >> one_of<Facing>(e.facing, "a direction"), state(e.state),
                                  in(e.formation), path(e.path)));
}

bool read_leader(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Leader>();
  return parse_all(rest, trail,
                   declared(e) >> one_of<Rank>(e.rank, "a rank") >> -flag("unconfirmed", e.unconfirmed) >>
                       any_order(of(e.of, "an army"), kw("commands") >> one_of<Formation>(e.commands),
                                 kw("command") >> one_of<Rating>(e.command, "a rating"),
                                 kw("leadership") >> one_of<Rating>(e.leadership, "a rating"), at(e.at),
                                 in(e.formation), path(e.path)));
}

bool read_player(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Player>();
  return parse_all(
      rest, trail,
      declared(e) >> any_order(of(e.of, "a side or army"),
                               kw("party") >> (one_of<PoliticalParty>(e.party, "a party") | flag("none", e.no_party)),
                               kw("rank") >> one_of<Rank>(e.rank, "a rank"), state(e.state),
                               kw("background") >> one_of<Sphere>(e.background), kw("score") >> amount(e.score),
                               kw("email") >> address(e.email)));
}

bool read_email(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Email>();
  return parse_all(rest, trail, name(e.player, "a player") >> (address(e.address) | none(e.address)));
}

bool read_city(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::City>();
  return parse_all(rest, trail,
                   declared(e) >> any_order<1>(kw("level") >> count(e.level), at(e.at), state(e.state), held(e.held)));
}

bool read_objective(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Objective>();
  return parse_all(
      rest, trail,
      declared(e) >> any_order(kw("points") >> amount(e.points), at(e.at), held(e.held), flag("main", e.main)));
}

bool read_loc(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Loc>();
  return parse_all(rest, trail,
                   declared(e) >> any_order<2>(of(e.of, "an army"), kw("at") >> hex(e.centres) % kw("and")));
}

bool read_thresholds(Span rest, Trail& trail, Event& event) {
  auto& values = event.emplace<event::Thresholds>().values;
  const auto threshold = [](Amount& field) { return token<Amount, scan_listed_amount>(field, "a number"); };
  return parse_all(rest, trail,
                   threshold(values[0]) >> threshold(values[1]) >> threshold(values[2]) >> amount(values[3]));
}

bool read_loss_points(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::LossPoints>();
  return parse_all(rest, trail,
                   any_order<1>(one_of<Arm>(e.arm) >> amount(e.points), of(e.of, "a side"), kw("per") >> count(e.per),
                                flag("unconfirmed", e.unconfirmed)));
}

}  // namespace adjutant::grammar
