#include "scoring/view/situation.hpp"

#include <fmt/format.h>

#include "scoring/umpire/tables.hpp"

namespace adjutant {
namespace {

class Surveyor {
 public:
  Surveyor(const Game& game, std::optional<SideId> side) : game_(game), side_(side) {}

  [[nodiscard]] KeyedList armies() const {
    KeyedList list{"armies", "Armies", {{"Name", "Side", "Strength", "Men lost"}}};
    for (const Army* army : game_.armies_by_side()) {
      if (!shows(army->side)) continue;
      const Men lost = game_.men_lost(*army);
      const Men strength = game_.strength(*army);
      list.table.rows.push_back({name_cell(*army, army->name), game_.sides[army->side].name,
                                 strength > Men() ? Cell(strength) : Cell(), lost});
    }
    return list;
  }

  [[nodiscard]] KeyedList units() const {
    KeyedList list{"units",
                   "Units and leaders in play",
                   {{"Name", "Title", "Army", "Kind", "Strength", "Place", "Facing", "Marks", "Posts"}}};
    for (const Piece* piece : pieces(true)) {
      list.table.rows.push_back({name_cell(*piece, piece->name), piece->title, game_.armies[piece->army].name,
                                 piece->what(), piece->strength, piece->spot ? game_.board.describe(*piece->spot) : "",
                                 piece->facing ? word(*piece->facing) : "", marks(*piece), posts(*piece)});
    }
    return list;
  }

  [[nodiscard]] KeyedList out_of_play() const {
    KeyedList list{"out_of_play", "Out of play", {{"Name", "Title", "Army", "Kind", "Fate", "Turn"}}};
    for (const Piece* piece : pieces(false)) {
      if (piece->exit->how != Departure::rejoined)
        list.table.rows.push_back({name_cell(*piece, piece->name),
                                   piece->title,
                                   game_.armies[piece->army].name,
                                   piece->what(),
                                   {std::string(piece->fate_as_logged()), piece->fate()},
                                   piece->exit->turn});
    }
    for (const Captives& captives : game_.captives) {
      const Piece& all = captives.as_piece;
      if (shows(all.side))
        list.table.rows.push_back(
            {all.full_name(), "", game_.armies[all.army].name, all.what(), all.fate(), all.exit->turn});
    }
    return list;
  }

  [[nodiscard]] KeyedList players() const {
    KeyedList list{"players", "Players", {{"Name", "Side", "Rank", "Party", "Offices", "State"}}};
    auto offices = offices_in(game_);
    for (const Player& player : game_.players) {
      if (!shows(player.side)) continue;
      list.table.rows.push_back({name_cell(player, player.name), game_.sides[player.side].name,
                                 player.rank ? word(*player.rank) : "", player.party ? word(*player.party) : "",
                                 joined(offices[player.id], ", "), player.retired ? "retired" : ""});
    }
    return list;
  }

  [[nodiscard]] KeyedList sites() const {
    KeyedList list{"sites", "Cities and objectives", {{"Name", "Kind", "Level", "Points", "Place", "Holder"}}};
    for (const Site& site : game_.sites) {
      const bool city = site.kind == SiteKind::city;
      if (site.kind == SiteKind::loc) continue;
      // Where an enemy's site lies tells where his units are likely to be.
      const bool placed = site.spot && (!site.holder || shows(*site.holder));
      list.table.rows.push_back({site.name,
                                 city                                     ? "city"
                                 : site.main_for && shows(*site.main_for) ? "main objective"
                                                                          : "objective",
                                 city ? Cell(site.level) : Cell(), site.points.is_zero() ? Cell() : Cell(site.points),
                                 placed ? game_.board.describe(*site.spot) : "", holder_of(game_, site)});
    }
    return list;
  }

 private:
  [[nodiscard]] bool shows(SideId side) const { return !side_ || side_ == side; }

  [[nodiscard]] std::vector<const Piece*> pieces(bool in_play) const {
    std::vector<const Piece*> list = game_.pieces_by_army();
    std::erase_if(list, [&](const Piece* piece) { return !shows(piece->side) || piece->in_play() != in_play; });
    return list;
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

  const Game& game_;
  std::optional<SideId> side_;
};

}  // namespace

std::map<PlayerId, std::vector<std::string>> offices_in(const Game& game) {
  std::map<PlayerId, std::vector<std::string>> offices;
  for (const Side& side : game.sides) {
    for (const auto& [seat, holder] : side.government.holders) offices[holder].push_back(seat.title(side.id));
  }
  return offices;
}

Situation survey_situation(const Umpire& umpire, std::optional<SideId> side) {
  const Surveyor survey(umpire.game, side);
  Situation situation{side, {survey.armies(), survey.units(), survey.out_of_play(), survey.players(), survey.sites()}};
  for (const Reporter* club : reporters(umpire.game.clubs.all())) club->add_status(situation, umpire);
  return situation;
}

}  // namespace adjutant
