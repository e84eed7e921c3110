#pragma once

#include "cli/import/camps.hpp"

namespace adjutant::cli {

struct Import {
  const tiller_files::Scenario& scenario;
  const tiller_files::OrderOfBattle& order;
  const std::vector<tiller_files::Force>& forces;
  std::array<Camp, 2> camps;
  std::vector<std::string> rules;
  std::string file_name;
};

struct SetUp {
  std::string log;
  std::string headline;
  std::vector<std::string> notes;  ///< What was guessed or left out.
};

SetUp write_set_up(const Import& import);

}  // namespace adjutant::cli
