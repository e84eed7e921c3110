#pragma once

#include "cli/web/binding/desk.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/forms/forms.hpp"

/// The editor's values as JSON, field for field.
namespace adjutant::editor {

NLOHMANN_JSON_SERIALIZE_ENUM(Colour, {{Colour::statement, "statement"},
                                      {Colour::keyword, "keyword"},
                                      {Colour::name, "name"},
                                      {Colour::number, "number"},
                                      {Colour::text, "text"},
                                      {Colour::comment, "comment"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Blank::Kind, {{Blank::Kind::pick, "pick"},
                                           {Blank::Kind::menu, "menu"},
                                           {Blank::Kind::count, "count"},
                                           {Blank::Kind::amount, "amount"},
                                           {Blank::Kind::name, "name"},
                                           {Blank::Kind::names, "names"},
                                           {Blank::Kind::text, "text"},
                                           {Blank::Kind::tick, "tick"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Blank::For,
                             {{Blank::For::any, "any"}, {Blank::For::unit, "unit"}, {Blank::For::leader, "leader"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Readership::Posting, {{Readership::Posting::as_shown, "as_shown"},
                                                   {Readership::Posting::public_copy, "public_copy"},
                                                   {Readership::Posting::never, "never"}})

inline void to_json(web::Json& json, const Choice& choice) {
  json = {{"value", choice.value},
          {"words", choice.words},
          {"label", choice.label},
          {"detail", choice.detail},
          {"side", choice.side ? web::Json(choice.side->index) : web::Json()},
          {"is_leader", choice.is_leader},
          {"also", other_words_for(choice.value, Trust::loose)}};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Token, line, column, width, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Completion, text, detail, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Completions, column, list)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hover, token, heading, facts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Edit, line, replaced, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Alternative, label, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Guess, line, subject, title, remark, is_left_out, taken_as, alternatives, also)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Blank, key, label, kind, required, list, with, against, only_for, hint, initial)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Group, key, label, blanks, more, optional, help)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Form, key, title, groups)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lack, group, row, blank, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Written, text, lacks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Readership, audiences, posting)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dial, key, value, standing, meaning, range, choices)

inline void to_json(web::Json& json, const Forms& forms) { json = {{"forms", forms.forms}, {"lists", forms.lists}}; }

}  // namespace adjutant::editor
