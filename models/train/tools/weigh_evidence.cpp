// Saves the evidence of pictures, and gives verdicts on it under other priors, for `models/train/run priors`.
//
//   weigh_evidence save PICTURE...   prints each picture's name, a tab and its main grid's evidence
//   weigh_evidence decide FILE       for each line of priors on standard input, prints the record of each
//                                    picture in FILE, and then an empty line
#include <fstream>
#include <iostream>
#include <opencv2/core/utility.hpp>

#include "decide/decide.hpp"
#include "pipeline/picture_reader.hpp"
#include "report/report.hpp"

namespace sudokusnap {
namespace {

void save(std::span<char*> paths) {
  PictureReader reader({});
  Observer observer;
  for (const char* path : paths) {
    InputFile file(path);
    const auto picture = open_document(file)->page(1);
    const GridInventory inventory = reader.read(*picture, Selection::main, observer);
    for (const SelectedGrid& main : select(inventory, Selection::main))
      std::cout << path << '\t' << to_json(main.grid.evidence) << '\n';
  }
}

void decide_saved(const char* path) {
  std::vector<std::pair<std::string, Evidence>> saved;
  std::ifstream file(path);
  for (std::string name, json; std::getline(file, name, '\t') && std::getline(file, json);)
    saved.emplace_back(name, parse_evidence(json));

  for (std::string priors; std::getline(std::cin, priors);) {
    const VerdictOptions options{{.priors = parse_priors(priors)}};
    std::vector<std::string> records(saved.size());
    cv::parallel_for_({0, static_cast<int>(saved.size())}, [&](const cv::Range& part) {
      for (int index = part.start; index < part.end; ++index) {
        const auto& [name, evidence] = saved[index];
        const Verdict verdict = decide(infer(evidence, options), evidence, options);
        append_json(records[index], {.input = name, .verdict = verdict, .has_grid = true});
      }
    });
    for (const std::string& record : records) std::cout << record;
    std::cout << std::endl;
  }
}

}  // namespace
}  // namespace sudokusnap

int main(int count, char** arguments) try {
  const std::string_view command = count > 2 ? arguments[1] : "";
  if (command == "save") {
    sudokusnap::save(std::span(arguments + 2, count - 2));
  } else if (command == "decide") {
    sudokusnap::decide_saved(arguments[2]);
  } else {
    throw std::invalid_argument("Usage: weigh_evidence save PICTURE... | weigh_evidence decide FILE");
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
