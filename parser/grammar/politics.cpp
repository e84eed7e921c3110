#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"

namespace adjutant::grammar {
namespace {

auto player(PlayerName& field) { return name(field, "a player"); }
auto national_office(auto& field) { return one_of<Office>(field, {}, ordinal(Office::governor)); }
auto local_office(auto& field) { return just<Office::governor>(field) | just<Office::congressman>(field); }
auto seat(auto& field) { return -also(kw("of") | kw("for") | kw("from")) >> state_name(field, "a state or bloc"); }
auto party_or_none(auto& e) { return one_of<PoliticalParty>(e.party, "a party") | flag("none", e.no_party); }

}  // namespace

bool read_vote(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Vote>();
  const auto policy = filler("the") >> one_of<Policy>(e.policy, "a policy") >> -also(kw("act") | kw("bill"));
  const auto voters = [](Keyword how, event::Players& who) { return kw(how) >> (names(who, "a player") | kw("none")); };
  const Terminal somebody([&e](Span& /*rest*/, Trail& /*trail*/) { return e.is_roll_call(); });
  const auto tally = any_order<2>(kw("yes") >> count(e.yes), kw("no") >> count(e.no), flag("vetoed", e.vetoed));
  const auto roll_call = any_order(voters("yes", e.ayes), voters("no", e.noes), voters("abstain", e.abstainers),
                                   flag("vetoed", e.vetoed)) >>
                         somebody;
  const auto votes = tally | roll_call;
  return parse_all(rest, trail,
                   name(e.side, "a side") >> (flag("repeal", e.repeal) >> policy >> votes |
                                              policy >> (one_of<VoteOutcome>(e.outcome) | votes)));
}

bool read_appoint(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Appoint>();
  return parse_all(rest, trail,
                   player(e.player) >> -also(kw("to") | kw("as")) >>
                       (national_office(e.office) | local_office(e.office) >> seat(e.seat)));
}

bool read_dismiss(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Dismiss>();
  return parse_all(
      rest, trail,
      player(e.player) >> -(-also(kw("as")) >> (national_office(e.office) | local_office(e.office) >> -seat(e.seat))));
}

bool read_promote(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Promote>();
  return parse_all(rest, trail, name(e.name, "a player or leader") >> filler("to") >> one_of<Rank>(e.rank, "a rank"));
}

bool read_party(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::JoinParty>();
  return parse_all(rest, trail, player(e.player) >> filler("to") >> party_or_none(e));
}

bool read_transfer(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Transfer>();
  return parse_all(rest, trail,
                   player(e.player) >> kw("to") >> name(e.to, "a side") >> -(kw("party") >> party_or_none(e)));
}

bool read_retire(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, player(event.emplace<event::Retire>().player));
}

bool read_reinstate(Span rest, Trail& trail, Event& event) {
  return parse_all(rest, trail, player(event.emplace<event::Reinstate>().player));
}

bool read_replace(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Replace>();
  return parse_all(rest, trail, player(e.player) >> kw("with") >> player(e.successor));
}

}  // namespace adjutant::grammar
