#include "cli/sections/situation.hpp"

#include <fmt/core.h>

#include "cli/sections/common.hpp"
#include "scoring/nhwc/nhwc.hpp"

namespace adjutant::cli {
namespace {

class Surveyor {
 public:
  Surveyor(const Umpire& umpire, std::optional<SideId> side) : umpire_(umpire), game_(umpire.game), side_(side) {}

  [[nodiscard]] Listing armies() const {
    Listing list{"armies", "Armies", {{"Name", "Side", "Strength", "Men lost", "Men until worn"}}};
    for (const Army* army : game_.armies_by_side()) {
      if (!shows(army->side)) continue;
      const Men lost = game_.men_lost(*army);
      const Men strength = game_.strength(*army);
      const bool can_wear = umpire_.rules("nhwc") != nullptr && strength > Men();
      list.table.rows.push_back({army->name, game_.sides[army->side].name, strength > Men() ? Cell(strength) : Cell(),
                                 lost,
                                 can_wear ? Cell(std::max(nhwc::worn_at(umpire_, *army) - lost, Men())) : Cell()});
    }
    return list;
  }

  /// The men still needed follow from the enemy's strength, so one side's copy has only the results reached.
  [[nodiscard]] Listing results() const {
    Listing list{"results",
                 "NHWC results, and the further men that the loser must lose",
                 {{"Front", "Winner", "Result", "Men needed", "State"}}};
    const auto* rules = umpire_.rules<nhwc::Rules>();
    if (rules == nullptr) return list;
    if (side_) list.heading = "NHWC results";
    for (const nhwc::Front& front : rules->fronts().all()) {
      if (front.decision) {
        const nhwc::Victory& victory = front.decision->victory;
        list.table.rows.push_back({front.name(), victory.winner ? game_.armies[*victory.winner].name : "",
                                   word(victory.result), "", fmt::format("decided in turn {}", front.decision->turn)});
      } else if (side_) {
        list.table.rows.push_back({front.name(), "", "", "", "open"});
      } else {
        add_needs(list.table, *rules, front);
      }
    }
    return list;
  }

  [[nodiscard]] Listing units() const {
    Listing list{"units",
                 "Units and leaders in play",
                 {{"Name", "Army", "Kind", "Strength", "Place", "Facing", "Marks", "Posts"}}};
    for (const Piece* piece : pieces(true)) {
      list.table.rows.push_back({piece->name, game_.armies[piece->army].name, piece->what(), piece->strength,
                                 piece->spot ? game_.board.describe(*piece->spot) : "",
                                 piece->facing ? word(*piece->facing) : "", marks(*piece), posts(*piece)});
    }
    return list;
  }

  [[nodiscard]] Listing out_of_play() const {
    Listing list{"out_of_play", "Out of play", {{"Name", "Army", "Kind", "Fate", "Turn"}}};
    for (const Piece* piece : pieces(false)) {
      if (piece->exit->how != Departure::rejoined)
        list.table.rows.push_back(
            {piece->name, game_.armies[piece->army].name, piece->what(), piece->fate(), piece->exit->turn});
    }
    return list;
  }

  [[nodiscard]] Listing players() const {
    Listing list{"players", "Players", {{"Name", "Side", "Rank", "Party", "Offices", "State"}}};
    for (const Player& player : game_.players) {
      if (!shows(player.side)) continue;
      std::vector<std::string> offices;
      for (const auto& [seat, holder] : game_.sides[player.side].government.holders) {
        if (holder == player.id) offices.push_back(seat.title(player.side));
      }
      list.table.rows.push_back({player.name, game_.sides[player.side].name, player.rank ? word(*player.rank) : "",
                                 player.party ? word(*player.party) : "", joined(offices, ", "),
                                 player.retired ? "retired" : ""});
    }
    return list;
  }

  [[nodiscard]] Listing vacancies() const {
    Listing list{"vacancies", "Vacancies", {{"Side", "Kind", "Vacant"}}};
    for (const Side& side : game_.sides) {
      if (!shows(side.id) || umpire_.rules("cwol") == nullptr) continue;
      const auto add = [&](std::string_view kind, const std::vector<std::string>& names) {
        if (!names.empty()) list.table.rows.push_back({side.name, kind, joined(names, ", ")});
      };
      std::vector<std::string> commands;
      for (const Piece* piece : pieces(true)) {
        if (piece->side == side.id && !piece->is_leader() && !piece->posts.co) commands.push_back(piece->name);
      }
      std::vector<std::string> national;
      for (const Office office : std::span(every<Office>).first(ordinal(Office::cabinet))) {
        if (!side.government.holder({office})) national.push_back(Seat{office}.title(side.id));
      }
      add("command", commands);
      add("national office", national);
      add("governor", vacant_seats(side, Office::governor));
      add("congressman", vacant_seats(side, Office::congressman));
    }
    return list;
  }

  [[nodiscard]] Listing sites() const {
    Listing list{"sites", "Cities and objectives", {{"Name", "Kind", "Level", "Points", "Place", "Holder"}}};
    for (const Site& site : game_.sites) {
      const bool city = site.kind == SiteKind::city;
      if (site.kind == SiteKind::loc) continue;
      // Where an enemy's site lies tells where his units are likely to be.
      const bool placed = site.spot && (!site.holder || shows(*site.holder));
      list.table.rows.push_back({site.name,
                                 city            ? "city"
                                 : site.main_for ? "main objective"
                                                 : "objective",
                                 city ? Cell(site.level) : Cell(), site.points.is_zero() ? Cell() : Cell(site.points),
                                 placed ? game_.board.describe(*site.spot) : "", holder_of(game_, site)});
    }
    return list;
  }

  [[nodiscard]] Listing policies() const {
    Listing list{"policies", "Policies", {{"Side", "Policy", "State"}}};
    for (const Side& side : game_.sides) {
      if (!shows(side.id) || umpire_.rules("cwol") == nullptr) continue;
      for (const Policy policy : policies_of(side.id))
        list.table.rows.push_back(
            {side.name, word(policy), side.government.in_force[policy] ? "in force" : "not in force"});
    }
    return list;
  }

 private:
  [[nodiscard]] bool shows(SideId side) const { return !side_ || side_ == side; }

  [[nodiscard]] std::vector<const Piece*> pieces(bool in_play) const {
    std::vector<const Piece*> list;
    for (const Piece& piece : game_.pieces) {
      if (shows(piece.side) && piece.in_play() == in_play) list.push_back(&piece);
    }
    std::ranges::stable_sort(list, {}, [](const Piece* piece) { return std::pair(piece->side, piece->army); });
    return list;
  }

  void add_needs(Table& table, const nhwc::Rules& rules, const nhwc::Front& front) const {
    for (const Army* army : front.armies) {
      const nhwc::Contest contest(umpire_, *army, front.other(*army));
      for (const Result result : rules.fronts().ratio_results()) {
        const auto needed = contest.men_needed(result);
        table.rows.push_back({front.name(), army->name, word(result), needed,
                              !needed           ? contest.judge(result).figures
                              : needed == Men() ? "can be declared now"
                                                : ""});
      }
      if (!rules.fronts().full_scale())
        table.rows.push_back({front.name(), army->name, word(Result::minor_victory), "",
                              "goes by the main objectives, after the last turn"});
    }
    const bool drawable = std::ranges::count(rules.fronts().available(front), nhwc::Victory{}) > 0;
    table.rows.push_back({front.name(), "", word(Result::draw), "",
                          drawable ? "can be declared now" : "needs both worn, and no victory open"});
  }

  static std::string marks(const Piece& piece) {
    std::vector<std::string> list;
    for (const Status status : every<Status>) {
      if (piece.marks[status]) list.emplace_back(word(status));
    }
    return joined(list, ", ");
  }

  [[nodiscard]] std::string posts(const Piece& piece) const {
    std::vector<std::string> list;
    const Posts& posts = piece.posts;
    for (const auto& [post, player] :
         {std::pair(Post::co, posts.co), {Post::deputy, posts.deputy}, {Post::admiral, posts.admiral}}) {
      if (player) list.push_back(fmt::format("{} {}", word(post), game_.players[*player].name));
    }
    for (const auto& [post, unit] : {std::pair(Post::cq, posts.cq), {Post::aq, posts.aq}}) {
      if (unit && game_.pieces[*unit].in_play())
        list.push_back(fmt::format("{} {}", word(post), game_.pieces[*unit].name));
    }
    if (piece.officer) list.push_back(fmt::format("commands {}", word(piece.officer->commands)));
    return joined(list, ", ");
  }

  static std::vector<std::string> vacant_seats(const Side& side, Office office) {
    std::vector<std::string> names;
    for (const Bloc& bloc : blocs()) {
      if (bloc.side != side.id) continue;
      for (const State& state : bloc.states()) {
        const std::string name(office == Office::governor ? state.text() : bloc.name);
        if (!side.government.holder(*Seat::local(office, state, side.id)) && std::ranges::count(names, name) == 0)
          names.push_back(name);
      }
    }
    return names;
  }

  const Umpire& umpire_;
  const Game& game_;
  std::optional<SideId> side_;
};

}  // namespace

std::vector<Listing> situation(const Umpire& umpire, std::optional<SideId> side) {
  const Surveyor survey(umpire, side);
  return {survey.armies(),  survey.results(),   survey.units(), survey.out_of_play(),
          survey.players(), survey.vacancies(), survey.sites(), survey.policies()};
}

}  // namespace adjutant::cli
