#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "parser/language/vocabulary.hpp"
#include "scoring/books/ids.hpp"

/// The two governments of a Civil War campaign. The Union is always the side declared first.
namespace adjutant {

inline constexpr SideId the_union{0};
inline constexpr SideId the_confederacy{1};

struct State {
  std::array<char, 2> letters{};
  [[nodiscard]] std::string_view text() const { return {letters.data(), letters.size()}; }
  friend auto operator<=>(const State&, const State&) = default;
};

struct Bloc {
  SideId side;
  std::string_view name;
  std::string_view members;  ///< Two letters each, with a space between.

  [[nodiscard]] std::vector<State> states() const;
};

std::span<const Bloc> blocs();
/// Null if the state is not on that side.
const Bloc* bloc_of(State state, SideId side);

std::span<const Policy, 4> policies_of(SideId side);
SideId side_of(PoliticalParty party);
bool wants_policies(PoliticalParty party);

/// One place in a government. A Congressman's is known by the first state of his bloc.
struct Seat {
  Office office{};
  State state;
  PlayerId minister;  ///< Tells apart the cabinet's other seats, of which there may be any number.

  /// Nothing if that side has no such state.
  static std::optional<Seat> local(Office office, State state, SideId side);
  /// "Governor of IL".
  [[nodiscard]] std::string title(SideId side) const;
  /// "governor IL", as `appoint` has it.
  [[nodiscard]] std::string words(SideId side) const;
  /// Unlike that of any seat of either side.
  [[nodiscard]] std::string id(SideId side) const { return std::to_string(side.index) + ' ' + words(side); }
  friend auto operator<=>(const Seat&, const Seat&) = default;
};

/// The national ones first. One stands for all the cabinet's other seats.
std::vector<Seat> seats_of(SideId side);

struct Government {
  std::map<Seat, PlayerId> holders;
  EnumMap<Policy, bool> in_force;

  [[nodiscard]] std::optional<PlayerId> holder(const Seat& seat) const;
};

}  // namespace adjutant
