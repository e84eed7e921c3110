#pragma once

#include "parser/gamefiles/camps.hpp"

namespace adjutant::tiller_files {

struct Import {
  const Scenario& scenario;
  const OrderOfBattle& order;
  const std::vector<Force>& forces;
  std::array<Camp, 2> camps;
  std::vector<std::string> rules;
  std::string file_name;
  bool has_dialog = false;  ///< One of the rule sets reads the Victory Dialog.
  bool has_fronts = false;  ///< One of them asks for the map's size, main positions and army commanders.
};

/// Something that was guessed or left out.
struct Note {
  std::string text;
  NextStep next_step;
};

struct SetUp {
  std::string log;
  std::string headline;
  std::vector<Note> notes;
};

SetUp write_set_up(const Import& import);

}  // namespace adjutant::tiller_files
