#pragma once

#include <fmt/format.h>

#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {

/// A small invented battle, whose saves a test writes line by line.
struct Skirmish {
  static constexpr std::string_view oob =
      "2\nFrench A Armee\nBegin\nL 5 4 1 Marechal Brume\nB 1re Brigade\nBegin\nL 3 3 1 Col. Follet\n"
      "U 600 4 I M 1 1 1/200e\nU 500 4 I M 1 1 Voltigeurs\nU 6 5 B T 1 1 Batterie\nEnd\nEnd\n"
      "British A Army\nBegin\nL 5 4 1 Gen. Oakapple\nU 700 4 I M 1 1 1/201st\nU 300 4 L S 1 1 Hussars\nEnd\n"
      "Spanish B Partida\nBegin\nU 400 3 M Z 1 1 Paisanos\nEnd\n";

  /// By path: strength, column and row. The facing is always `right`.
  std::map<std::string, std::array<int, 3>> pieces{{"1.1", {5, 2, 2}},     {"1.2.1", {3, 4, 4}}, {"1.2.2", {600, 4, 4}},
                                                   {"1.2.3", {500, 4, 5}}, {"1.2.4", {6, 3, 4}}, {"2.1", {5, 9, 4}},
                                                   {"2.2", {700, 5, 5}},   {"2.3", {300, 8, 4}}};
  std::string losses = "0 0 0 0 0 0 0 0";
  std::string others = "2 1809 5 1 9 30 100 5 12 0 1\n    3.1 2 1 400 0 0 0\n    0\n";
  int owner = 1;
  std::string title = "The Skirmish";

  /// The French move first.
  [[nodiscard]] std::string at(int turn, int side_to_move = 0) const {
    std::string text = fmt::format(
        "11\n{}\n1809 5 1 {} {} {} 0 {} 12\n2 9 8 1\n2 9 8 1\n-100 0 75 "
        "150\nSkirmish.map\nSkirmish.oob\nS.pdt\n0\n0\n{}\n0\n",
        title, 9 + (turn - 1) / 4, (turn - 1) % 4 * 15, side_to_move, turn, losses);
    for (const auto& [path, piece] : pieces)
      text += fmt::format("1 {} 2 1 {} 0 0 0 {} {}\n", path, piece[0], piece[1], piece[2]);
    return text + others + fmt::format("7 4 4 50 {}\n0\n", owner);
  }
};

/// The files must outlive it. Those that end in .btl or .bte are given, and the rest are nearby.
inline ScenarioImport import_of(const Files& files, const std::vector<std::string>& rules = {"nhwc"}) {
  ScenarioImport wanted{.rule_sets = rules};
  for (const auto& [name, bytes] : files) {
    if (tiller_files::has_save_ending(name)) wanted.files.push_back(memory_file(name, bytes));
  }
  wanted.nearby = [&files](const InputFile& /*given*/, std::string_view ending) {
    std::vector<InputFile> found;
    for (const auto& [name, bytes] : files) {
      if (name.ends_with(ending)) found.push_back(memory_file(name, bytes));
    }
    return found;
  };
  return wanted;
}

inline Files sample_battle() {
  Files files;
  for (const char* ending : {".scn", ".oob", ".map", ".btl"}) {
    for (const fs::path& path : project_files("samples/valdesueno", ending))
      files[path.filename().string()] = read_file(path);
  }
  return files;
}

}  // namespace adjutant::test
