#include "scoring/editor/snapshot.hpp"

#include <fmt/format.h>

#include "parser/log/log_reader.hpp"

namespace adjutant::editor {
namespace {

/// The line of that file that holds the statement, or that includes the file that does.
std::optional<std::uint32_t> line_in(const InputFile& part, Origin origin) {
  for (; origin.file; origin = Origin(origin.file->included_at)) {
    if (origin.file->identity == part.identity) return origin.line;
  }
  return std::nullopt;
}

std::vector<std::string> facts_about(const Piece& piece, const Game& game) {
  std::vector<std::string> facts;
  if (piece.exit) facts.push_back(game.how_it_left(piece, piece.declared));
  if (piece.in_play() && piece.strength) facts.push_back(measured(*piece.strength, measure_of(piece.kind)));
  if (!piece.formation.empty()) facts.push_back(piece.formation);
  facts.push_back(fmt::format("{} of {}", piece.what(), game.armies[piece.army].name));
  if (piece.exit) return facts;
  if (piece.spot) facts.push_back("at " + game.board.describe(*piece.spot));
  for (const Status status : every<Status>) {
    if (piece.marks[status]) facts.push_back(spaced(word(status)));
  }
  if (piece.posts.co) facts.push_back("under " + game.players[*piece.posts.co].name);
  return facts;
}

std::vector<std::string> facts_about(const Player& player, const Game& game) {
  std::vector<std::string> facts{"player of " + game.sides[player.side].name};
  if (player.rank) facts.emplace_back(word(*player.rank));
  if (player.party) facts.emplace_back(word(*player.party));
  if (player.retired) facts.emplace_back("retired");
  return facts;
}

std::vector<std::string> facts_about(const Site& site, const Game& game) {
  return {site.kind == SiteKind::city ? fmt::format("city of level {}", site.level)
                                      : fmt::format("objective worth {}", site.points.text()),
          "held by " + (site.holder ? game.sides[*site.holder].name : "nobody")};
}

std::vector<std::string> facts_about(const Army& army, const Game& game) {
  return {"the whole army", grouped(game.men_lost(army).count()) + " men lost"};
}

}  // namespace

Snapshot::Snapshot(FileReader& files, const InputFile& log, const InputFile& part, std::uint32_t line,
                   const Clubs& clubs, const std::function<void(Umpire&)>& watch)
    : machine_(Settings(clubs), unheard_, std::nullopt) {
  if (watch) watch(machine_.context());
  try {
    LogReader reader(log, files, unheard_);
    bool has_entered = false;
    while (const Event* event = reader.next()) {
      const std::optional<std::uint32_t> at = line_in(part, reader.statement().origin());
      if (at ? *at > line : has_entered) return;
      has_entered = at.has_value();
      machine_.step(*event, reader.statement());
    }
  } catch (const std::exception&) {
    return;  // The game so far will do, and scoring the log says what is wrong with the rest.
  }
}

std::vector<Nameable> nameables(const Game& game) {
  std::vector<Nameable> list;
  for (const Piece& piece : game.pieces) {
    if (!piece.exit || piece.exit->how != Departure::rejoined)
      list.push_back({&piece, piece.is_leader() ? NameKind::leader : NameKind::unit, piece.side, piece.in_play()});
  }
  for (const Army& army : game.armies) list.push_back({&army, NameKind::army, army.side});
  for (const Side& side : game.sides) list.push_back({&side, NameKind::side, side.id});
  for (const Player& player : game.players) list.push_back({&player, NameKind::player, player.side, !player.retired});
  for (const Site& site : game.sites) {
    if (site.kind != SiteKind::loc)
      list.push_back({&site, site.kind == SiteKind::city ? NameKind::city : NameKind::objective, site.holder});
  }
  return list;
}

std::vector<std::string> facts_about(const Nameable& nameable, const Game& game) {
  switch (nameable.kind) {
    case NameKind::unit:
    case NameKind::leader: return facts_about(*static_cast<const Piece*>(nameable.thing), game);
    case NameKind::army: return facts_about(*static_cast<const Army*>(nameable.thing), game);
    case NameKind::player: return facts_about(*static_cast<const Player*>(nameable.thing), game);
    case NameKind::city:
    case NameKind::objective: return facts_about(*static_cast<const Site*>(nameable.thing), game);
    case NameKind::side: break;
  }
  return {"the whole side"};
}

Choice choice_of(const Nameable& nameable, const Game& game) {
  const Named& thing = *nameable.thing;
  return {thing.name,
          typed_name(thing.name),
          or_else(thing.title, thing.name),
          joined(facts_about(nameable, game), " · "),
          nameable.side,
          nameable.kind == NameKind::leader};
}

}  // namespace adjutant::editor
