#pragma once

#include "parser/gamefiles/camps.hpp"
#include "parser/gamefiles/terrain.hpp"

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
  const Terrain* terrain = nullptr;
  std::string terrain_path;  ///< As the log is to have it.
};

/// A unit or leader, as the set-up declares it.
struct Listed {
  std::string path;
  std::string name;
  std::string title;
  std::string formation;
  std::size_t camp = 0;
  bool is_leader = false;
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
  std::vector<Listed> listed;
  std::array<std::vector<std::int64_t>, 2> nations;  ///< Each camp's, by their numbers.
};

SetUp write_set_up(const Import& import);

}  // namespace adjutant::tiller_files
