#include "scoring/questions/copies.hpp"

#include <fmt/format.h>

#include "scoring/documents/documents.hpp"
#include "scoring/questions/censor.hpp"
#include "scoring/questions/inquiry.hpp"

namespace adjutant {
namespace {

const Player& player_named(const Game& game, const std::string& name) {
  if (Player* const* player = game.player_names.meant_by({in_quotes(name)})) return **player;
  Speller speller(name);
  for (const Player& player : game.players) speller.consider(player.name);
  throw Failure(code::unknown_name, {}, fmt::format("the log has no player named {}", quote(name)),
                speller.remedy("check the name against the state of play"), {.part = NextStep::Part::player});
}

}  // namespace

void score_for_others(Answer& answer, FileReader& files, const InputFile& log, const Request& request) {
  const Audience audience = audience_of(request);
  const bool for_player = audience.kind == Audience::Kind::player;
  Replay replay(settings_for(request, answer.diagnostics), request.turn);
  Censor censor(replay, request.since, {.postings = for_player, .trends = request.in_detail});
  if (!replay_for(answer, replay, files, log, request)) return;
  const PublicKnowledge known = censor.for_public();
  if (for_player) {
    write_statement(answer, known, censor.for_player(player_named(replay.game(), audience.name)));
  } else if (audience.kind == Audience::Kind::side) {
    write_briefing(answer, known, censor.for_side(side_named(replay.game(), audience.name)));
  } else {
    write_bulletin(answer, known);
  }
  withhold_diagnostics(answer);
}

void diff_for_side(Answer& answer, FileReader& files, const InputFile& a, const InputFile& b, const Request& request) {
  const Settings settings = settings_for(request, answer.diagnostics);
  std::vector<SideRecord> records;
  for (const InputFile* log : {&a, &b}) {
    Replay replay(settings, request.turn);
    Censor censor(replay, 0, {});
    if (!replay_for(answer, replay, files, *log, request)) continue;
    records.push_back({censor.for_public(), censor.for_side(side_named(replay.game(), audience_of(request).name))});
  }
  if (answer.diagnostics.has_errors()) return;
  withhold_diagnostics(answer);
  write_differences(answer, records[0], records[1]);
}

}  // namespace adjutant
