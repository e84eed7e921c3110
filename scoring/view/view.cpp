#include "scoring/view/view.hpp"

#include <fmt/format.h>

#include "scoring/view/battle_watch.hpp"
#include "scoring/view/censor.hpp"
#include "scoring/view/explanation.hpp"
#include "scoring/view/obstacles.hpp"
#include "scoring/view/replaying.hpp"
#include "scoring/view/situation.hpp"
#include "scoring/view/whole_score.hpp"

namespace adjutant {
namespace {

SideId side_named(const Game& game, const std::string& name) {
  for (const Side& side : game.sides) {
    if (unicode::folded(side.name) == unicode::folded(name)) return side.id;
  }
  throw Failure(code::usage, {}, fmt::format("the log has no side {}", quote(name)),
                fmt::format("its sides are {} and {}", game.sides[{0}].name, game.sides[{1}].name),
                {.part = NextStep::Part::side});
}

const Player& player_named(const Game& game, const std::string& name) {
  if (Player* const* player = game.player_names.meant_by({in_quotes(name)})) return **player;
  Speller speller(name);
  for (const Player& player : game.players) speller.consider(player.name);
  throw Failure(code::unknown_name, {}, fmt::format("the log has no player named {}", quote(name)),
                speller.remedy("check the name against the state of play"), {.part = NextStep::Part::player});
}

/// Warnings and findings may tell of either side. A battle's summary still counts them.
void withhold_diagnostics(Answer& answer, bool counts_them) {
  const std::vector<Diagnostic>& list = answer.diagnostics.list();
  const std::size_t findings = answer.diagnostics.count(Severity::finding);
  const auto warnings = std::ranges::count_if(list, is_doubt);
  if (counts_them && findings > 0) answer.unshown.push_back(counted(findings, "refused claim"));
  if (counts_them && warnings > 0) answer.unshown.push_back(counted(warnings, "warning"));
  answer.withheld = answer.withheld || !std::ranges::all_of(list, &Diagnostic::for_audit);
  answer.diagnostics = {};
}

/// A name is most often looked up in order to mend a line, so an error must not stand in the way.
bool replay_despite_errors(Answer& answer, Replay& replay, FileReader& files, const InputFile& log) {
  replay.run(log, files);
  const Game& game = replay.game();
  const bool has_errors = replay.diagnostics().has_errors();
  if (has_errors && (game.sides.size() < 2 || game.pieces.size() + game.players.size() == 0)) {
    answer.diagnostics.merge(replay.diagnostics());
    return false;
  }
  for (const Diagnostic& each : broken_seals(replay).diagnostics) answer.diagnostics.add(each);
  answer.disputed = !game.seals.intact;
  answer.withheld = answer.for_others && has_errors;
  return true;
}

}  // namespace

/// A replay, with whichever watchers the purpose needs.
struct View::Source {
  Source(Settings settings, std::optional<TurnNumber> last_turn) : replay(std::move(settings), last_turn) {}

  Replay replay;
  std::optional<Explanation> explanation;
  std::optional<WholeScore> whole_score;
  std::optional<Censor> censor;
  std::optional<BattleWatch> battle;
  std::optional<PublicKnowledge> week;
};

std::optional<View> View::of(Answer& answer, FileReader& files, const InputFile& log, const Request& request,
                             Purpose purpose, const std::optional<std::string>& subject) {
  using enum Audience::Kind;
  const Diagnostics notices = answer.diagnostics;
  // A title or a former name is known for what it means only when the log has been read, and is then followed afresh.
  for (std::optional<Subject::Identity> identity;; answer.diagnostics = notices) {
    const auto source = std::make_shared<Source>(settings_for(request, answer.diagnostics), request.turn);
    Replay& replay = source->replay;
    Audience audience = request.audience;
    const bool leaves = audience.kind != umpire || request.to_post || purpose == Purpose::publication;
    const bool has_secrets = leaves && replay.keep_secrets(log, files);
    if (has_secrets && purpose == Purpose::score && audience.kind == umpire) audience = {everyone};
    answer.for_others = audience.kind != umpire;

    if (purpose == Purpose::battle) source->battle.emplace(replay.umpire());
    if (purpose == Purpose::postings) source->explanation.emplace(replay.umpire(), request, subject, identity);
    if (purpose == Purpose::score && !answer.for_others) {
      source->whole_score.emplace(replay.umpire(), request);
    } else if (purpose == Purpose::score || purpose == Purpose::publication) {
      source->censor.emplace(
          replay.umpire(), request.since,
          Censor::Wanted{.postings = audience.kind == player || audience.kind == umpire, .trends = request.in_detail});
    }
    if (purpose == Purpose::names ? !replay_despite_errors(answer, replay, files, log)
                                  : !replay_for(answer, replay, files, log, request))
      return std::nullopt;

    if (answer.for_others) {
      withhold_diagnostics(answer, request.audience.kind == umpire && !replay.umpire().has(Feature::umpire));
      // Whether a value was used would tell what kinds of unit have fought.
      replay.umpire().lists_unused_assumptions = true;
    }
    const View view(source, audience);
    if (source->explanation && (identity = source->explanation->settle(view.side_))) continue;
    if (source->censor) source->week = source->censor->for_public(view.copy_for({everyone}).frame());
    return view;
  }
}

View::View(std::shared_ptr<Source> source, Audience audience)
    : source_(std::move(source)), audience_(std::move(audience)) {
  const Game& game = source_->replay.game();
  if (audience_.kind == Audience::Kind::side) {
    side_ = side_named(game, audience_.name);
    audience_.name = game.sides[*side_].name;
  } else if (audience_.kind == Audience::Kind::player) {
    const Player& player = player_named(game, audience_.name);
    side_ = player.side;
    audience_.name = player.name;
  }
}

void View::need(Audience::Kind kind) const {
  if (audience_.kind != kind) throw std::logic_error("this audience may not know that");
}

Frame View::frame() const {
  Frame frame = frame_of(source_->replay);
  for (ChangedSetting& changed : frame.house_rules) {
    if (audience_.kind != Audience::Kind::umpire) changed.rule.origin = withheld_origin();
  }
  return frame;
}

StateKnowledge View::state_of_play() const {
  if (!side_) need(Audience::Kind::umpire);
  Umpire& umpire = source_->replay.umpire();
  Reliance reliance(umpire);
  StateKnowledge known{survey_situation(umpire, side_).lists};
  reliance.rely();
  known.assumed = reliance.bearing_on({Showing::What::state_of_play, side_.has_value()});
  return known;
}

NameKnowledge View::names_like(const std::string& words) const {
  if (!side_) need(Audience::Kind::umpire);
  NameKnowledge known = search_names(source_->replay.game(), side_, words);
  if (!side_) known.errors = source_->replay.diagnostics().count(Severity::error);
  return known;
}

PostingKnowledge View::postings() const {
  if (!side_) need(Audience::Kind::umpire);
  return source_->explanation.value().known(source_);
}

BattleKnowledge View::battle() const {
  if (!side_) need(Audience::Kind::umpire);
  return source_->battle.value().known_to(side_, frame());
}

const PublicKnowledge& View::week() const { return source_->week.value(); }

SideKnowledge View::own_side() const {
  need(Audience::Kind::side);
  return source_->censor.value().for_side(*side_);
}

PlayerKnowledge View::own_points() const {
  need(Audience::Kind::player);
  return source_->censor.value().for_player(player_named(source_->replay.game(), audience_.name));
}

std::optional<std::string> View::played_by() const {
  constexpr std::size_t most = 8;
  const Game& game = source_->replay.game();
  std::vector<std::string> teams;
  for (const Side& side : game.sides) {
    std::vector<std::string> names;
    for (const Player& player : game.players) {
      if (player.side == side.id) names.push_back(player.name);
    }
    if (!names.empty()) teams.push_back(fmt::format("{} for {}", listed(names, "and"), side.name));
  }
  if (teams.empty() || game.players.size() > most) return std::nullopt;
  return "Played by " + joined(teams, "; ");
}

void View::write_whole_score(Answer& answer, const Request& request) const {
  need(Audience::Kind::umpire);
  source_->whole_score.value().write(answer, source_->replay, request);
}

View::Mailing View::mailing(Answer& answer) const {
  need(Audience::Kind::umpire);
  const Replay& replay = source_->replay;
  const Game& game = replay.game();
  Mailing mailing{.assumptions = replay.umpire().assumptions()};
  for (const Side& side : game.sides) mailing.sides.push_back(side.name);
  for (const Player& each : game.players)
    mailing.players.push_back({each.name, each.side.index, each.email, each.retired.has_value()});
  Obstacles obstacles = broken_seals(replay);
  add_skipped_files(obstacles, replay);
  add_secrets(obstacles, replay, [&](const Indiscretion& each) {
    return source_->censor.value().in_week(each.turn) && each.turn <= game.turn;
  });
  add_shared_addresses(obstacles, game);
  if (!obstacles.reasons.empty()) mailing.refusal = obstacles.after("Nothing is published");
  for (const Diagnostic& each : obstacles.diagnostics) {
    if (std::ranges::count(answer.diagnostics.list(), each.message, &Diagnostic::message) == 0)
      answer.diagnostics.add(each);
  }
  return mailing;
}

View View::copy_for(Audience audience) const {
  if (audience.kind != Audience::Kind::everyone) need(Audience::Kind::umpire);
  return {source_, std::move(audience)};
}

}  // namespace adjutant
