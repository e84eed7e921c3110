#include <fmt/format.h>

#include <set>

#include "parser/language/values.hpp"
#include "scoring/politics/politics.hpp"

namespace adjutant::replay {
namespace {

std::optional<State> as_state(const Name& name) {
  const std::string key =
      name.at.size() == 2 ? name.key() : std::string(state_letters(name.text()).value_or(name.key()));
  if (key.size() != 2) return std::nullopt;
  return State{{capitalised(key.substr(0, 1))[0], capitalised(key.substr(1))[0]}};
}

std::string states_of(std::optional<SideId> side) {
  std::set<std::string> states;
  for (const Bloc& bloc : blocs()) {
    if (side && bloc.side != side) continue;
    for (const State& state : bloc.states()) states.emplace(state.text());
  }
  return joined({states.begin(), states.end()}, " ");
}

void seat_player(Game& game, SideId side, const Seat& seat, Player* player) {
  auto& holders = game.sides[side].government.holders;
  if (const auto held = holders.extract(seat)) --game.players[held.mapped()].offices;
  if (player == nullptr) return;
  holders[seat] = player->id;
  ++player->offices;
}

std::vector<Seat> seats_held(const Game& game, const Player& player) {
  std::vector<Seat> seats;
  for (const auto& [seat, holder] : game.sides[player.side].government.holders) {
    if (std::ssize(seats) == player.offices) break;
    if (holder == player.id) seats.push_back(seat);
  }
  return seats;
}

/// A later election is ordinary. Two for one seat at once, or for two states of one bloc, are likely to be a slip.
bool warn_of_unseating(Context& c, const Player& player, const Seat& seat, const Appointment& now) {
  const auto holder = c.game.sides[player.side].government.holder(seat);
  const auto found = c.appointments.find({player.side, seat});
  if (!holder || holder == player.id || found == c.appointments.end()) return false;
  const Appointment& then = found->second;
  const bool other_state = then.named_state && now.named_state && then.named_state != now.named_state;
  if (!other_state && then.turn != now.turn) return false;
  const std::string& unseated = c.game.players[*holder].name;
  c.say(code::unseated, {},
        fmt::format("{}this unseats {} as {} ({})",
                    other_state ? fmt::format("{} and {} are one bloc with one seat, so ", then.named_state->text(),
                                              now.named_state->text())
                                : "",
                    unseated, seat.title(player.side), c.cite(then.origin)),
        fmt::format("if that is meant, put `dismiss {} {}` above this line; if not, correct one of the two",
                    typed_name(unseated), word(seat.office)));
  return true;
}

}  // namespace

std::vector<Seat> find_seats(Context& c, const Player& player, Office office, const std::optional<Name>& where) {
  if (!where) return {Seat{office, {}, office == Office::cabinet ? player.id : PlayerId{}}};
  std::vector<State> states;
  Speller speller(where->text());
  for (const Bloc& bloc : blocs()) {
    speller.consider(bloc.name);
    if (spaced(unicode::folded(bloc.name)) != spaced(where->key())) continue;
    states = bloc.states();
    if (bloc.side == player.side) continue;
    c.say(code::wrong_side, where->at,
          fmt::format("{} belongs to {}, but {} does not", bloc.name, c.game.sides[bloc.side].name, player.name),
          "name a state or bloc of the player's own side");
    return {};
  }
  if (states.empty() && !as_state(*where)) {
    for (const StateName& state : state_names()) speller.consider(state.name);
    c.offer(where->at, speller.best());
    c.say(code::unknown_state, where->at, fmt::format("there is no state or bloc {}", quote(where->text())),
          speller.best() ? fmt::format("did you mean {}?", quote(typed_name(*speller.best())))
                         : "write a state's name or its two letters, or a bloc such as `garden-empire`");
  } else if (states.empty()) {
    if (const auto state = find_state(c, where, player.side)) states.push_back(*state);
  }
  std::set<Seat> seats;
  for (const State& state : states) seats.insert(*Seat::local(office, state, player.side));
  return {seats.begin(), seats.end()};
}

std::optional<State> find_state(Context& c, const std::optional<Name>& name, std::optional<SideId> side) {
  if (!name || !c.has(Feature::politics)) return std::nullopt;
  const auto state = as_state(*name);
  const bool exists = state && (bloc_of(*state, the_union) != nullptr || bloc_of(*state, the_confederacy) != nullptr);
  if (exists && (!side || bloc_of(*state, *side) != nullptr)) return state;
  Speller speller(name->text());
  for (const StateName& each : state_names()) speller.consider(each.name);
  if (!exists) c.offer(name->at, speller.best());
  c.say(exists ? code::wrong_side : code::unknown_state, name->at,
        exists ? fmt::format("{} is not a state of {}", state->text(), c.game.sides[*side].name)
               : fmt::format("the campaign has no state {}", quote(name->text())),
        "write one of " + states_of(side));
  return std::nullopt;
}

void check_party(Context& c, const Spanned<PoliticalParty>& party, SideId side) {
  if (side_of(party.value) == side) return;
  std::vector<std::string> own;
  for (const PoliticalParty other : every<PoliticalParty>) {
    if (side_of(other) == side) own.push_back(quote(word(other)));
  }
  c.say(code::wrong_side, party.at,
        fmt::format("`{}` is not a party of {}", word(party.value), c.game.sides[side].name),
        "write " + listed(own, "or"));
}

void hand_over_offices(Game& game, Player& player, Player* successor) {
  for (Seat seat : seats_held(game, player)) {
    seat_player(game, player.side, seat, nullptr);
    if (successor == nullptr) continue;
    if (seat.office == Office::cabinet) seat.minister = successor->id;
    seat_player(game, player.side, seat, successor);
  }
}

void apply(Context& c, const event::Appoint& e) {
  Player* player = need_judge(c, "appoint") != nullptr ? find_active_player(c, e.player) : nullptr;
  if (player == nullptr) return;
  const Appointment appointment{c.game.turn, e.seat ? as_state(*e.seat) : std::nullopt, c.origin()};
  bool warned = false;
  for (const Seat& seat : find_seats(c, *player, e.office, e.seat)) {
    const auto holder = c.game.sides[player->side].government.holder(seat);
    if (holder != player->id) {
      c.record_appointment(fmt::format("{} becomes {} for {}{}", player->name, seat.title(player->side),
                                       c.game.sides[player->side].name,
                                       holder ? ", in place of " + c.game.players[*holder].name : ""));
    }
    warned = warned || warn_of_unseating(c, *player, seat, appointment);
    c.appointments[{player->side, seat}] = appointment;
    seat_player(c.game, player->side, seat, player);
  }
}

void apply(Context& c, const event::Dismiss& e) {
  const Player* player = need_judge(c, "dismiss") != nullptr ? find_player(c, e.player) : nullptr;
  if (player == nullptr) return;
  const std::vector<Seat> named_seats = e.seat ? find_seats(c, *player, *e.office, e.seat) : std::vector<Seat>();
  if (c.refused()) return;
  std::vector<Seat> seats = seats_held(c.game, *player);
  const auto titles = mapped(seats, [&](const Seat& seat) { return seat.title(player->side); });
  std::erase_if(seats, [&](const Seat& seat) {
    return (e.office && seat.office != e.office) || (e.seat && std::ranges::count(named_seats, seat) == 0);
  });
  if (seats.empty() && e.office) {
    c.say(code::not_in_office, e.player.at, fmt::format("{} does not hold that office", player->name),
          titles.empty() ? "the player holds none; check the name" : "the player is " + listed(titles, "and"));
  } else if (seats.empty()) {
    c.say(code::no_effect, e.player.at, fmt::format("{} holds no office, so this changes nothing", player->name),
          "to take away a command, write `assign UNIT co none`");
  }
  for (const Seat& seat : seats) {
    c.record_appointment(fmt::format("{} is no longer {}", player->name, seat.title(player->side)));
    seat_player(c.game, player->side, seat, nullptr);
  }
}

void apply(Context& c, const event::JoinParty& e) {
  Player* player = need_judge(c, "party") != nullptr ? find_player(c, e.player) : nullptr;
  if (player == nullptr) return;
  if (!e.no_party) check_party(c, e.party, player->side);
  if (c.refused()) return;
  player->party = e.no_party ? std::nullopt : std::optional(e.party.value);
  player->wants_no_party = e.no_party;
  c.record_appointment(e.no_party ? player->name + " is now of no party"
                                  : fmt::format("{} joins the {} party", player->name, word(e.party.value)));
}

}  // namespace adjutant::replay
