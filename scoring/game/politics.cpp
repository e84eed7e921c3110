#include "scoring/game/politics.hpp"

#include "parser/language/values.hpp"

namespace adjutant {
namespace {

constexpr auto all_blocs = std::to_array<Bloc>({
    {the_union, "Upper New England", "VT NH ME"},
    {the_union, "Lower New England", "MA RI CT"},
    {the_union, "Garden Empire", "NY NJ"},
    {the_union, "Mid-Atlantic", "PA MD DE"},
    {the_union, "Border States", "KY MO KS"},
    {the_union, "Lower Northwest", "OH IN IL"},
    {the_union, "Upper Northwest", "MI WI IA MN"},
    {the_union, "NE", "NE"},
    {the_union, "DK", "DK"},
    {the_confederacy, "Upper East", "VA MD"},
    {the_confederacy, "Carolinas", "NC SC"},
    {the_confederacy, "Upper West", "KY TN"},
    {the_confederacy, "Deep South", "GA AL MS FL"},
    {the_confederacy, "Trans-Mississippi", "MO AR LA TX"},
});

}  // namespace

std::vector<State> Bloc::states() const {
  std::vector<State> result;
  for (std::size_t at = 0; at < members.size(); at += 3) result.push_back({{members[at], members[at + 1]}});
  return result;
}

std::span<const Bloc> blocs() { return all_blocs; }

const Bloc* bloc_of(State state, SideId side) {
  for (const Bloc& bloc : all_blocs) {
    if (bloc.side != side) continue;
    for (std::size_t at = 0; at < bloc.members.size(); at += 3) {
      if (bloc.members[at] == state.letters[0] && bloc.members[at + 1] == state.letters[1]) return &bloc;
    }
  }
  return nullptr;
}

std::span<const Policy, 4> policies_of(SideId side) {
  static constexpr std::array northern{Policy::draft, Policy::emancipation, Policy::usct, Policy::contraband};
  static constexpr std::array southern{Policy::draft, Policy::embargo, Policy::cargo, Policy::slave_labor};
  return side == the_union ? northern : southern;
}

SideId side_of(PoliticalParty party) {
  return party == PoliticalParty::republican || party == PoliticalParty::war_democrat ? the_union : the_confederacy;
}

bool wants_policies(PoliticalParty party) {
  return party == PoliticalParty::republican || party == PoliticalParty::nationalist;
}

std::optional<Seat> Seat::local(Office office, State state, SideId side) {
  const Bloc* bloc = bloc_of(state, side);
  if (bloc == nullptr) return std::nullopt;
  return Seat{office, office == Office::governor ? state : State{{bloc->members[0], bloc->members[1]}}};
}

std::string Seat::title(SideId side) const {
  static constexpr EnumMap<Office, std::string_view> titles{{"President", "Vice-President", "SecWar", "SecNav",
                                                             "SecTreas", "Cabinet member", "Governor of ",
                                                             "Congressman for "}};
  std::string text(titles[office]);
  if (office == Office::governor) text += state.text();
  if (office == Office::congressman) text += bloc_of(state, side)->name;
  return text;
}

std::string Seat::words(SideId side) const {
  std::string text(word(office));
  if (office < Office::governor) return text;
  return text + ' ' + (office == Office::governor ? std::string(state.text()) : typed_name(bloc_of(state, side)->name));
}

std::vector<Seat> seats_of(SideId side) {
  std::vector<Seat> seats;
  for (const Office office : every<Office>) {
    if (office < Office::governor) seats.push_back({office});
    for (const Bloc& bloc : all_blocs) {
      if (office < Office::governor || bloc.side != side) continue;
      for (const State state : bloc.states()) {
        const Seat seat = *Seat::local(office, state, side);
        if (seat != seats.back()) seats.push_back(seat);
      }
    }
  }
  return seats;
}

std::optional<PlayerId> Government::holder(const Seat& seat) const {
  const auto found = holders.find(seat);
  return found == holders.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace adjutant
