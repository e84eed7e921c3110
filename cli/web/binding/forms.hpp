#pragma once

#include "cli/web/binding/desk.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/forms/forms.hpp"

/// The editor's values as JSON, field for field.
namespace adjutant::editor {

ADJUTANT_WORDS(Colour, "statement", "keyword", "name", "number", "text", "comment")
ADJUTANT_WORDS(Blank::Kind, "pick", "menu", "count", "amount", "name", "names", "text", "tick", "place", "hex", "date")
ADJUTANT_WORDS(Blank::For, "any", "unit", "leader")
ADJUTANT_WORDS(Readership::Posting, "as_shown", "public_copy", "never")

inline void from_json(const web::Json& json, Choice& choice) {
  choice = {.value = json.at("value"),
            .words = json.at("words"),
            .label = json.at("label"),
            .is_leader = json.at("is_leader"),
            .men = json.at("men")};
}

inline void to_json(web::Json& json, const Choice& choice) {
  json = {{"value", choice.value},
          {"words", choice.words},
          {"label", choice.label},
          {"detail", choice.detail},
          {"side", choice.side ? web::Json(choice.side->index) : web::Json()},
          {"is_leader", choice.is_leader},
          {"men", choice.men},
          {"also", other_words_for(choice.value, Trust::loose)}};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Token, line, column, width, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Completion, text, detail, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Completions, column, list)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hover, token, heading, facts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Edit, line, replaced, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Alternative, label, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Guess, line, subject, title, remark, is_left_out, taken_as, alternatives, also)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Blank, key, label, kind, required, list, with, against, only_for, hint, initial,
                                   pattern, is_alternative, answers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Group, key, label, lead, blanks, more, optional, help, between, splits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Form, key, title, groups, lead, family, needs, is_common, is_on_desk)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lack, group, row, blank, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Written, text, lacks, remark)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Task, heading, label, id, form, entry, subject)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dial, key, value, standing, meaning, range, choices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Forms, forms, lists)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Readership, audiences, posting)

inline void to_json(web::Json& json, const Outline& outline) {
  const auto question = [](const OpenQuestion& each) -> web::Json {
    return {{"name", each.name},
            {"side", each.side.index},
            {"text", each.words()},
            {"text_for_own_side", each.words(false)},
            {"file", web::page_name(each.origin.file->identity)},
            {"answers", mapped(each.answers, web::fix_of)},
            {"no_capture", each.no_capture ? web::Json(*each.no_capture) : web::Json()}};
  };
  json = {{"turn", outline.turn},
          {"has_umpire", outline.has_umpire},
          {"has_desk", outline.has_desk},
          {"is_over", outline.is_over},
          {"reports", outline.reports},
          {"lists", outline.lists},
          {"settings", outline.settings},
          {"tasks", outline.tasks},
          {"questions", mapped(outline.questions, question)}};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Closing, form, log, preview, not_for_season)

}  // namespace adjutant::editor
