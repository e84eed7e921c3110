#include <fmt/format.h>

#include "scoring/forms/checking.hpp"
#include "scoring/forms/scribe.hpp"
#include "scoring/forms/turn_lists.hpp"
#include "scoring/umpire/reporter.hpp"

namespace adjutant::editor {
namespace {

std::vector<Membership> memberships(const Clubs& clubs) {
  std::vector<Membership> all;
  for (const Reporter* club : reporters(clubs.all())) std::ranges::move(club->memberships(), std::back_inserter(all));
  return all;
}

/// What the club's rules ask about, and so which blanks the form has.
struct Terms {
  Membership club;
  bool has_fronts = false;
  bool has_dialog = false;
  std::array<std::string, 2> sides;
};

constexpr std::array<const char*, 2> side_groups{"one", "other"};

Terms terms_of(const Entry& entry, const Clubs& clubs) {
  const std::vector<Membership> all = memberships(clubs);
  const auto chosen = std::ranges::find(all, value_in(entry, "game", "club"), &Membership::rule_sets);
  Terms terms{chosen != all.end() ? *chosen : all.front()};
  const auto judges = [&](std::string_view statement) {
    return std::ranges::count(split(terms.club.rule_sets, ' '), clubs.judge_of(statement).name) > 0;
  };
  terms.has_fronts = judges("declare");
  terms.has_dialog = judges("dialog");
  for (std::size_t i = 0; i < 2; ++i)
    terms.sides.at(i) = or_else(printable(value_in(entry, side_groups.at(i), "name")), terms.club.sides.at(i));
  return terms;
}

Group game_group(const Terms& terms) {
  using enum Blank::Kind;
  Group group{"game",
              "The game",
              "",
              {{.key = "club",
                .label = "Club",
                .kind = menu,
                .required = true,
                .list = "clubs",
                .initial = terms.club.rule_sets},
               {"title", "Title", text},
               {"played", "Turns played", count, "{}", true},
               {"turns", "Turns in the scenario", count, " turns {}"},
               {.key = "date", .label = "Finished on", .kind = name, .pattern = " date {}", .hint = "2026-03-14"}}};
  if (terms.has_fronts) group.blanks.push_back({"map", "On part of the map", tick, " map small"});
  if (terms.club.pays_players)
    group.blanks.push_back({"maneuver", "A maneuver, between members of one side", tick, " maneuver"});
  return group;
}

Group side_group(const Terms& terms, std::size_t side) {
  using enum Blank::Kind;
  Group group{side_groups.at(side),
              side == 0 ? "One side" : "The other side",
              "",
              {{.key = "name", .label = "Side", .kind = name, .hint = terms.club.sides.at(side)},
               {.key = "players",
                .label = "Players",
                .kind = names,
                .required = terms.club.pays_players,
                .hint = "with commas between"}}};
  if (!terms.has_fronts) return group;
  group.blanks.push_back({"men", "Men at the start", count, " men {}", true});
  for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::guns}) {
    const std::string key(word(arm));
    group.blanks.push_back({key, capitalised(key) + " lost", count, " " + key + " {}", arm == Arm::infantry});
  }
  group.blanks.push_back({"commander", "Its army commander was the first to be captured", tick});
  return group;
}

std::vector<Group> dialog_groups() {
  using enum Blank::Kind;
  return {{"dialog",
           "The Victory Dialog",
           "",
           {{"first", "It counts for", menu, "{}", true, "sides"},
            {"objectives", "Objective points", amount, " objectives {}"},
            {"losses", "Own point losses", amount, " losses {}"},
            {"enemy-losses", "Enemy point losses", amount, " enemy-losses {}"},
            {"total", "Total", amount, " total {}"}},
           "",
           false,
           "Copy the game's last Victory Dialog: the three figures, or just their total."},
          {"thresholds",
           "Its levels of victory",
           "",
           {{"a", "Major defeat", amount, "{}", true},
            {"b", "Minor defeat", amount, "{}", true},
            {"c", "Minor victory", amount, "{}", true},
            {"d", "Major victory", amount, "{}", true}}}};
}

Group captures_group() {
  using enum Blank::Kind;
  return {
      "captures",
      "Captures",
      "",
      {{"count", "How many", count, "{}", true},
       {"kind", "Of what", menu, "{}", true, "captives"},
       {"by", "Taken by", menu, "by {}", true, "sides"},
       {.key = "way", .label = "How", .kind = menu, .required = true, .list = "ways", .only_for = Blank::For::unit}},
      "More captures",
      true,
      "Their men are already in the losses above."};
}

Group result_group(const Terms& terms) {
  using enum Blank::Kind;
  Group group{"result",
              "The result",
              "",
              {{.key = "result",
                .label = "Agreed or conceded",
                .kind = menu,
                .pattern = " {}",
                .list = "endings",
                .hint = "No: as the figures give it"},
               {"midturn", "The last turn was not finished", tick, " midturn"}}};
  if (terms.has_fronts)
    group.blanks.insert(group.blanks.begin(), {.key = "positions",
                                               .label = "Main starting positions",
                                               .kind = menu,
                                               .list = "positions",
                                               .hint = "Only a small battle needs this"});
  return group;
}

Forms closing_form(const Terms& terms, const Request& request) {
  Form form{"close", "Close a finished game", {game_group(terms), side_group(terms, 0), side_group(terms, 1)}};
  if (terms.has_dialog) std::ranges::move(dialog_groups(), std::back_inserter(form.groups));
  if (terms.has_fronts) form.groups.push_back(captures_group());
  form.groups.push_back(result_group(terms));
  Lists lists{{"clubs", battle_clubs(request)},
              {"captives", captive_kinds()},
              {"ways", ways_of_capture()},
              {"positions", {{"kept", "kept", "Each side kept one"}}},
              {"endings", endings(terms.sides, terms.has_fronts)}};
  for (std::size_t i = 0; i < 2; ++i) {
    const std::string& side = terms.sides.at(i);
    lists["sides"].push_back({side_groups.at(i), typed_name(side), side});
    lists["positions"].push_back({side_groups.at(i), typed_name(side), side + " lost them all"});
  }
  return {{std::move(form)}, std::move(lists)};
}

class ClosingLog {
 public:
  ClosingLog(const Terms& terms, const Forms& form, const Entry& entry) : terms_(terms), scribe_(form.lists, entry) {
    for (const Group& group : form.forms.front().groups) rows_[group.key] = scribe_.rows(group);
  }

  Written write() {
    const Scribe::Row game = row("game");
    set_up_ = fmt::format("format 1\ngame {}{}{}{}{}\nrules {}\n", or_else(game["title"], "\"A finished game\""),
                          game["turns"], game["map"], game["maneuver"], game["date"], terms_.club.rule_sets);
    if (terms_.has_dialog) set_up_ += fmt::format("thresholds {}\n", row("thresholds").all);
    for (std::size_t side = 0; side < 2; ++side) write_side(side);
    for (const Scribe::Row& capture : rows_["captures"]) last_turn_ += fmt::format("  capture {}\n", capture.all);
    for (std::size_t side = 0; side < 2; ++side) write_commander(side);
    if (terms_.has_dialog) write_dialog();
    last_turn_ += fmt::format("end{}{}\n", row("result")["result"], row("result")["midturn"]);
    check_figures();
    return scribe_.finish(fmt::format("{}\nturn {}\n{}", set_up_, game["played"], last_turn_));
  }

 private:
  Scribe::Row row(const std::string& group) { return rows_[group].empty() ? Scribe::Row() : rows_[group].front(); }
  [[nodiscard]] std::string name(std::size_t side) const { return typed_name(terms_.sides.at(side)); }
  [[nodiscard]] std::string own(std::size_t side, std::string_view what) const {
    return in_quotes(fmt::format("{} {}", terms_.sides.at(side), what));
  }

  /// The replay would object to these too, but in the words of a log.
  void check_figures() {
    const std::optional<std::int64_t> played = row("game").count("played");
    const std::optional<std::int64_t> turns = row("game").count("turns");
    if (played == 0) scribe_.lack({"game", 0, "played", "must be at least 1"});
    if (played && turns && played > turns) scribe_.lack({"game", 0, "played", "cannot be more than the scenario's"});
    for (const char* side : side_groups) {
      if (row(side).count("men") == 0) scribe_.lack({side, 0, "men", "cannot be 0"});
    }
    if (row("one").parts.contains("commander") && row("other").parts.contains("commander"))
      scribe_.lack({"other", 0, "commander", "can be true of only one side"});
  }

  void write_side(std::size_t index) {
    const Scribe::Row side = row(side_groups.at(index));
    set_up_ +=
        fmt::format("\nside {}{}{}\n", name(index), row("dialog")["first"] == name(index) ? " first" : "", side["men"]);
    for (const std::string& player : split(side["players"], '\n')) set_up_ += fmt::format("  player {}\n", player);
    if (!terms_.has_fronts) return;
    last_turn_ += fmt::format("  totals {}{}{}{}\n", name(index), side["infantry"], side["cavalry"], side["guns"]);
    if (side.parts.contains("commander"))
      set_up_ += fmt::format("  leader {} general commands army\n", own(index, "commander"));
    const std::string positions = row("result")["positions"];
    if (!positions.empty())
      set_up_ += fmt::format("  objective {} held {} main\n", own(index, "positions"), name(index));
    if (positions == name(index))
      last_turn_ += fmt::format("  take {} by {}\n", own(index, "positions"), name(1 - index));
  }

  /// His capture decides the game, and the captures after it would score nothing.
  void write_commander(std::size_t index) {
    if (row(side_groups.at(index)).parts.contains("commander"))
      last_turn_ += fmt::format("  capture {} by {}\n", own(index, "commander"), name(1 - index));
  }

  void write_dialog() {
    const Scribe::Row dialog = row("dialog");
    for (const char* blank : {"objectives", "losses", "enemy-losses"}) {
      if (dialog["total"].empty() && dialog[blank].empty())
        scribe_.lack({"dialog", 0, blank, "is needed, or else the total"});
    }
    last_turn_ += fmt::format("  dialog{}{}{}{}\n", dialog["objectives"], dialog["losses"], dialog["enemy-losses"],
                              dialog["total"]);
  }

  const Terms& terms_;
  Scribe scribe_;
  std::map<std::string, std::vector<Scribe::Row>> rows_;
  std::string set_up_;
  std::string last_turn_;
};

}  // namespace

std::vector<Choice> battle_clubs(const Request& request) {
  std::vector<Choice> list;
  for (const Membership& club : memberships(request.clubs))
    list.push_back({club.rule_sets, club.rule_sets, club.title});
  return list;
}

Closing close_game(const Entry& entry, const Request& request) {
  const Terms terms = terms_of(entry, request.clubs);
  Closing closing{closing_form(terms, request)};
  closing.log = ClosingLog(terms, closing.form, entry).write();
  offer_checks(closing, entry, request);
  return closing;
}

}  // namespace adjutant::editor
