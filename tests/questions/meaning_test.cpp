// A field that meaning.cpp leaves out would make two different records "the same".

#include <gmock/gmock.h>

#include <regex>

#include "parser/grammar/grammar.hpp"
#include "scoring/game/references.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

const std::string every_rule = "rules nhwc tiller acwgc cwol\n";
const std::string forces = every_rule + R"(side union first
  army east
    player P party republican
    player Q
    player Gone
    unit u infantry battalion men 900
    unit v infantry battalion men 900
    unit hq corps-hq
    unit hq2 corps-hq
    unit ahq army-hq
    unit ahq2 army-hq
    leader L colonel
  army west
    unit w infantry battalion men 900
side confederate
  army south
    unit x infantry battalion men 900
    unit y infantry battalion men 900
  army deep
    unit z infantry battalion men 900
city C level 1
city D level 1
thresholds 1 2 3 4
dialog losses 0 enemy-losses 0
)";
const std::string in_play = forces + R"(turn 1
appoint P governor OH
appoint P governor IL
appoint P congressman OH
appoint P secwar
appoint P secnav
detach part from u 5
detach other from u 5
unit u2 militia battalion of east men 9
unit u3 militia battalion of east men 9
unit t battery of east guns 9
unit t2 battery of east guns 9
casualties t loss 1
capture t by x melee
capture t2 by x melee
)";

/// `{a|b}` is a field with two values that mean different things; `<a|b>` has two that mean the same.
struct Pattern {
  const std::string& before;
  std::string statement;
};

const std::string congress = in_play + "appoint Q congressman NY\n";
const std::string titled = in_play + "unit n \"The New\" wagon of east\n";
const std::string with_formations = forces + "formation H army of east\nformation I army of east\n";
const std::string after_losses = in_play + "casualties u loss 5, v loss 5 by south\n";
const std::string nothing;
const std::string party_fields = "loss {1|2} {|destroyed} {|isolated} {|routed} {|disordered}";
const std::vector<Pattern> patterns{
    {nothing, "format <1|01>"},
    {nothing, R"(game "<One|Two>" id {a|b} turns {5|6} map {full|small} {|maneuver} date {2026-01-01|2026-01-02})"},
    {nothing, "rules {nhwc|tiller} <acwgc cwol|cwol acwgc>"},
    {every_rule, "set {cwol.start|men-per-gun} {1|2}"},
    {nothing, R"(scenario "<One|Two>" starts "<9:00|9:30>" mover <0|1> terrain "<a.map|b.map>")"},
    {with_formations, "formation <F|G> <corps|division> of <east|west> in <H|I>"},
    {in_play, "missing {u|v} by {south|deep}"},
    {after_losses, "recover {u|v} {1|2}"},
    {in_play, "totals east infantry 1 by south {|saved}"},
    {in_play, "totals east infantry 1 {by south|unsplit}"},
    {in_play, "totals east infantry 1 by south saved {|midturn}"},
    {every_rule, "set nhwc.zoc {all|front}"},
    {every_rule, "set cwol.land-shares {co|aq} {60 cq 40|70 cq 30}"},
    {every_rule, R"(side {union|confederate} "<One|Two>" {|first} men {1|2} nations <1|1 and 2>)"},
    {forces, R"(army {n|m} "<One|Two>" of {union|confederate} men {1|2})"},
    {forces,
     R"(unit {n|m} "<One|Two>" {|guard} {infantry|cavalry} {regiment|brigade} <|unconfirmed> of {east|west} men {1|2} at {A|B} )"
     "facing {left|right} state {OH|IL} co {P|Q} deputy {P|Q} admiral {P|Q} cq {hq|hq2} aq {ahq|ahq2} in <F|G> oob "
     "<1.1|1.2>"},
    {forces, "unit n wagon state <OH|Ohio> of east"},
    {forces, "unit n ship {GB|RG} of east at ({1|2},{1|2})"},
    {forces, "unit n {battery guns|wagon supply} {1|2} of east"},
    {forces,
     R"(leader {n|m} "<One|Two>" {major|colonel} <|unconfirmed> of {east|west} commands {army|corps} command {A|B} leadership {A|B} at {A|B} in <F|G> oob <1.1|1.2>)"},
    {forces,
     R"(player {n|m} "<One|Two>" of {east|union} party {republican|war-democrat} rank {major|colonel} state {OH|IL} )"
     "background {political|military} score {1|2} email <a@x|b@x>"},
    {forces, R"(city {n|m} "<One|Two>" level {1|2} at {A|B} state {OH|IL} held {union|confederate})"},
    {forces, R"(objective {n|m} "<One|Two>" points {1|2} at {A|B} held {union|confederate} {|main})"},
    {forces, R"(loc {n|m} "<One|Two>" of {east|west} at ({1|2},1) and (5,{5|6}))"},
    {forces, "thresholds {1|2} {3|4} {5|6} {7|8}"},
    {forces, "loss-points of {union|confederate} {infantry|guns} {1|2} per {3|4} {|unconfirmed}"},
    {in_play, R"(turn {2|3} "<One|Two>")"},
    {in_play, "fire {u|v}, {hq|hq2} at {x|y} " + party_fields + ", z {|all isolated}"},
    {in_play, "fire {u, w|w, u} at <x, y|y, x>"},
    {in_play, "melee {u|v} " + party_fields + " {|surrounded} vs {x|y} " + party_fields +
                  ", z {|all surrounded} winner {union|none}"},
    {in_play, "melee u, L {killed|wounded} vs x winner {u|x}"},
    {in_play, "battle {u|v} " + party_fields + " vs {x|y} " + party_fields +
                  R"( winner {union|confederate} at {A|B} "<One|Two>")"},
    {in_play, "casualties {u|v} " + party_fields + " by {south|deep}"},
    {in_play, "capture {u|v} by {x|y} {melee|isolated}"},
    {in_play, "capture {1|2} {|guard} infantry {battalions|regiments} by {x|y} <of|from> {east|west} {melee|isolated}"},
    {in_play, "capture 1 <battery|batteries> by x of east melee"},
    {in_play, "capture 2 {generals|colonels} by x of east <|surrounded>"},
    {in_play, "recapture {t|t2} {1|2}"},
    {in_play, "totals {east|west} infantry {1|2} cavalry {1|2} guns {30|31} supply {1|2} by {south|deep}"},
    {in_play, "dialog objectives {1|2} losses {1|2} enemy-losses {1|2} total {1|2} {|unconfirmed}"},
    {in_play, "take {C|D} by union with {u|v} against {x|y}"},
    {in_play, "take C by {union|confederate} {|against none}"},
    {in_play, "vote {union|confederate} draft {passed|failed}"},
    {in_play, "vote union {|repeal} {draft|usct} yes {1|2} no {1|2} {|vetoed}"},
    {in_play, "move {u|v} to {A|B} facing {left|right}"},
    {in_play, "withdraw {u|v}"},
    {in_play, "reinforce {u|v} {1|2}"},
    {in_play, "detach {n|m} from {u|v} {1|2}"},
    {in_play, "rejoin {part|other}"},
    {in_play, "{mark|clear} {u|v} {routed|isolated}"},
    {in_play, "clear {u|v} {routed|isolated}"},
    {in_play, "assign {u|v} co {P|Q} deputy {P|none} admiral {P|Q} cq {hq|hq2} aq {ahq|ahq2}"},
    {in_play, "appoint {P|Q} {governor|congressman} {OH|NY}"},
    {in_play, "dismiss P {governor|congressman} OH"},
    {in_play, "dismiss P governor {OH|IL}"},
    {in_play, "dismiss P {secwar|secnav}"},
    {in_play, "dismiss {P|Q}"},
    {in_play, "promote {P|L} {major|general}"},
    {in_play, "party {P|Q} {republican|war-democrat}"},
    {in_play, "party P {republican|none}"},
    {in_play, "transfer {P|Q} to confederate party {nationalist|none}"},
    {in_play, "merge {u|v} into {u2|u3}"},
    {in_play, R"(rename <|unit> {u|v} to {n|m} "<One|Two>")"},
    {in_play, "rename {P|C} to n"},
    {congress, "vote union draft {yes|no} {P|Q}"},
    {congress, "vote union draft {no|abstain} <P, Q|Q and P> {|vetoed}"},
    {titled, R"(fire <n|"The New"> at x <loss 3|3 men>)"},
    {in_play, "retire {P|Q}"},
    {in_play, "reinstate {P|Q}"},
    {in_play, "replace {P|Q} with Gone"},
    {in_play, "replace P with {Q|Gone}"},
    {in_play, R"(note "{One|Two}" {|public})"},
    {in_play, R"(note "One" for {union|confederate})"},
    {in_play, "email <P|Q> <a@x|none>"},
    {in_play, "date <2026-03-14|2026-03-15>"},
    {in_play, "seal <a|b> turn 1 serial 1 salt <a|b> checks <a|b>"},
    {in_play, R"(adjust score {P|Q} {1|2} {political|military} "{One|Two}")"},
    {in_play, R"(adjust {bonus east|total} 1 "x")"},
    {in_play, "declare {draw|major-victory} by {east|west} against {south|deep}"},
    {in_play, "expect {score|engagement} {P|Q} {1|1.0}"},
    {in_play, "expect strength {u|v} {1|2}"},
    {in_play, "expect level {draw|major-defeat}"},
    {in_play, "expect captured {u|v}"},
    {in_play, R"(end {minor|major}-victory by {union|confederate} {|midturn} "{One|Two}")"},
    {in_play, "end {defeat-in-detail|maneuver-victory} by {union|confederate}"},
};

const std::regex field(R"(([{<])([^|]*)\|([^}>]*)[}>])");

/// With the first value of each field, but the second of that one.
std::string filled(const std::string& pattern, int changed = -1) {
  std::string text;
  std::string rest = pattern;
  std::smatch found;
  for (int i = 0; std::regex_search(rest, found, field); ++i, rest = found.suffix().str())
    text += found.prefix().str() + found[i == changed ? 3 : 2].str();
  return text + rest;
}

std::string meaning_after(const std::string& before, const std::string& statement) {
  struct Last : Listener {
    void on_statement(const Event& event) override {
      if (replay.umpire().origin().line == line) sense = meaning(event, replay.game());
    }
    Replay replay;
    std::uint32_t line = 0;
    std::optional<std::string> sense;
  } last;
  last.line = static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1);
  last.replay.umpire().watch(last);
  MemoryFiles none;
  const std::string log = before + statement;
  last.replay.run(memory_file("log", log), none);
  if (!last.sense) throw std::logic_error(statement + " is refused:\n" + render(last.replay.diagnostics()));
  return *last.sense;
}

TEST(Meaning, ChangesWithEachFieldOfEachStatement) {
  for (const auto& [before, pattern] : patterns) {
    const std::string usual = meaning_after(before, filled(pattern));
    int index = 0;
    for (std::sregex_iterator found(pattern.begin(), pattern.end(), field), end; found != end; ++found) {
      const std::string changed = filled(pattern, index++);
      EXPECT_EQ(meaning_after(before, changed) == usual, (*found)[1] == "<") << changed;
    }
  }
}

// The grammar says what else each statement could go on with, so a new part fails this until it is tried above.
TEST(Meaning, IsTriedForEachStatementAndPartInTheGrammar) {
  for (const grammar::Opener& opener : grammar::openers()) {
    if (opener.keyword.text == "include") continue;
    std::string tried;
    std::set<std::string_view> parts;
    for (const Pattern& pattern : patterns) {
      const std::string text = filled(pattern.statement) + " ?";
      if (grammar::find_opener(text) != &opener) continue;
      tried += pattern.statement + " ";
      Span rest = text;
      take(rest, opener.keyword.text.size());
      grammar::Trail trail{.explaining = true};
      Event event;
      opener.read(rest, trail, event);
      for (const auto& expected : trail.expected) {
        if (expected.is_keyword) parts.insert(expected.what);
      }
    }
    EXPECT_NE(tried, "") << opener.keyword.text;
    // Only a melee can surround, and `end` has one result at most.
    for (const char* impossible : {"surrounded", "draw", "minor-victory", "major-victory"}) parts.erase(impossible);
    for (const std::string_view part : parts) EXPECT_THAT(tried, testing::HasSubstr(std::string(part)));
  }
}

}  // namespace
}  // namespace adjutant::test
