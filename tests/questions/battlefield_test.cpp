// The map, and the after-action report.

#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <pugixml.hpp>

#include "scoring/editor/editor.hpp"
#include "tests/support/saves.hpp"

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Battlefield : public testing::Test {
 protected:
  static Request on_map(const std::string& map, Request request = {}) {
    request.terrain = [&map](const std::string& /*name*/) { return memory_file("Valdesueno.map", map); };
    return request;
  }
  static const std::string& sample_map() {
    static const std::string map = sample_battle().at("Valdesueno.map");
    return map;
  }
  static const std::string& sample_log() {
    static const std::string log = import_scenario(import_of(sample_battle()), {}).log;
    return log;
  }
  static std::string story_of(const std::string& log, const Request& request = {}) {
    const Answer answer = asked(after_action_report, log, request);
    EXPECT_FALSE(answer.diagnostics.has_errors()) << render(answer.diagnostics);
    return text_of(answer);
  }

  const std::string ridge = R"(game "The Ridge" turns 9
rules nhwc
side french men 31,000
  player Ash
  unit line "1/9e Légère" infantry battalion men 600 at (4,4) facing right
  unit guns "Batterie Ombre" battery guns 6 at (3,4)
side allied men 32,000
  player Birch
  leader Oak "Gen. Oakapple" general at (6,4)
  unit foot "1/201st Foot" infantry battalion men 500 at (6,4)
objective Hill at (6,4) held allied
turn 1 "09:00"
  fire guns at foot loss 40
  note "Rain set in" public
  note "A private doubt"
)";
  const Request french{.audience = {Audience::Kind::side, "french"}};
};

TEST_F(Battlefield, ObjectivesAreNamedAfterTheNearestLabel) {
  EXPECT_THAT(sample_log(), AllOf(ContainsRegex("objective [^\n]*Torre.Nada"), Not(HasSubstr("objective hex-"))));
}

TEST_F(Battlefield, TheMapIsOneSoundPictureWithTheGroundsNames) {
  const std::string svg = asked(draw_map, sample_log(), on_map(sample_map(), {.turn = 5})).image;
  EXPECT_TRUE(pugi::xml_document().load_string(svg.c_str()));
  EXPECT_THAT(svg, AllOf(HasSubstr("Turn 5"), HasSubstr("Villa Quimera"), HasSubstr("class=\"m-wood\""),
                         HasSubstr("class=\"m-burst\"")));
  const Answer plain = asked(draw_map, sample_log());
  EXPECT_THAT(plain.image, AllOf(HasSubstr("<svg"), Not(HasSubstr("Villa Quimera"))));
  EXPECT_THAT(plain.notes, testing::ElementsAre(HasSubstr("plain grid")));
}

TEST_F(Battlefield, ASidesMapAndStoryDoNotChangeWhenTheEnemyMoves) {
  const std::string moved =
      ridge + "  move foot, Oak to (90,70) facing left\n  unit more cavalry regiment of allied men 300 at (5,4)\n";
  EXPECT_EQ(asked(draw_map, ridge, french).image, asked(draw_map, moved, french).image);
  EXPECT_NE(asked(draw_map, ridge).image, asked(draw_map, moved).image);
  EXPECT_NE(asked(draw_map, ridge, french).image, asked(draw_map, ridge + "  move line to (5,5)\n", french).image);
  Request page = french;
  page.in_detail = true;
  const std::string own = render(asked(after_action_report, ridge, page), Format::html);
  EXPECT_EQ(own, render(asked(after_action_report, moved, page), Format::html));
  EXPECT_THAT(own, AllOf(HasSubstr("<svg"), Not(ContainsRegex("201st|Oakapple"))));
  EXPECT_TRUE(asked(after_action_report, ridge).diagnostics.has_errors());
}

TEST_F(Battlefield, NamesStayText) {
  std::string log = ridge + "end draw\n";
  for (const char* name : {"The Ridge", "1/9e Légère", "09:00"}) boost::replace_all(log, name, "</text><script>&]]>");
  boost::replace_all(log, "Hill", "\"<script>\"");
  const std::string map = boost::replace_all_copy(sample_map(), "Villa Quimera", "<script>&");
  const std::string svg = asked(draw_map, log, on_map(map)).image;
  EXPECT_TRUE(pugi::xml_document().load_string(svg.c_str()));
  EXPECT_THAT(svg + render(asked(after_action_report, log, on_map(map, {.in_detail = true})), Format::html),
              AllOf(HasSubstr("&lt;script&gt;"), Not(HasSubstr("<script"))));
}

TEST_F(Battlefield, ADamagedMapGetsAnErrorAtItsLine) {
  const auto error_of = [&](const std::string& map) { return render(asked(draw_map, ridge, on_map(map)).diagnostics); };
  EXPECT_THAT(error_of(boost::replace_first_copy(sample_map(), "fffff w",
                                                 "ff\x7F"
                                                 "ff w")),
              HasSubstr("Valdesueno.map:5:"));
  EXPECT_THAT(error_of(sample_map().substr(0, 900)), HasSubstr("[scenario-damaged]"));
  EXPECT_THAT(error_of(boost::replace_first_copy(sample_map(), "46 28", "900 900")),
              AllOf(HasSubstr("Valdesueno.map:2:"), HasSubstr("[limit]")));
}

TEST_F(Battlefield, TheStoryTellsWhatTheLogShowsInPlainWords) {
  const std::string story = story_of(ridge +
                                     "turn 7\n  melee line loss 10 vs foot surrounded, Oak killed winner line\n  take "
                                     "Hill by french\nend minor-victory by french\n");
  EXPECT_THAT(story, AllOf(HasSubstr("played by Ash"), HasSubstr("the French won a minor victory over the Allies"),
                           HasSubstr("Rain set in"), HasSubstr("Gen. Oakapple The Allies killed 7"),
                           HasSubstr("The colours of the 1/201st Foot"), HasSubstr("1/9e Légère The French 460"),
                           HasSubstr("Batterie Ombre The French 40")));
  EXPECT_THAT(story, Not(ContainsRegex("private doubt|french|`|[Ll]ine [0-9]")));
}

TEST_F(Battlefield, TotalsAloneGiveAShortStory) {
  const std::string story = story_of(
      "rules nhwc\nside french men 40,000\nside allied men 40,000\nturn 30\n"
      "totals french infantry 9,000\ntotals allied infantry 3,000\nend\n",
      {.in_detail = true});
  EXPECT_THAT(story, AllOf(HasSubstr("the Allies won"), HasSubstr("9,000"),
                           Not(ContainsRegex("officers|colours|deadliest|hardest|formation"))));
}

TEST_F(Battlefield, ALongStoryFitsOnePost) {
  std::string log = boost::replace_first_copy(ridge, " turns 9", "");
  for (int turn = 2; turn <= 600; ++turn)
    log += fmt::format("turn {}\ntake Hill by {}\nnote \"{}\" public\n", turn, turn % 2 == 0 ? "french" : "allied",
                       std::string(200, 'x'));
  const std::string post = render(asked(after_action_report, log + "end draw\n"), Format::bbcode);
  EXPECT_THAT(post, HasSubstr("drew"));
  EXPECT_LE(post.size(), 60'000U);
}

TEST_F(Battlefield, TheScoresLossChartsShareAScaleAndPlayersAreNoAppointments) {
  const Answer answer = asked(score, read_file(project_path("samples/ligny.turns")), {.in_detail = true});
  std::vector<double> tops;
  for (const Block& block : answer.report.blocks) {
    if (const auto* chart = std::get_if<LineChart>(&block)) tops.push_back(chart->top);
  }
  EXPECT_THAT(tops, testing::ElementsAre(18'400, 18'400));
  EXPECT_THAT(text_of(answer), AllOf(HasSubstr("Marchbanks"), Not(HasSubstr("Promotions and appointments"))));
}

TEST_F(Battlefield, AMainPositionIsToggledOnItsOwnLine) {
  const auto edit = editor::with_main_toggled(ridge, 11);
  ASSERT_TRUE(edit);
  EXPECT_EQ(edit->text, "objective Hill at (6,4) held allied main");
  EXPECT_EQ(editor::with_main_toggled(edit->text + "  # ours", 1)->text, "objective Hill at (6,4) held allied  # ours");
  EXPECT_FALSE(editor::with_main_toggled(ridge, 10));
}

}  // namespace
}  // namespace adjutant::test
