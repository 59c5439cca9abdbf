// One run of a user's generator.
#pragma once

#include <optional>
#include <string>

#include "harness/generator/folder_pool.hpp"
#include "harness/generator/recipe.hpp"
#include "harness/generator/stand_ins.hpp"

namespace flipcheck::generation {

struct Generated {
  std::string text;
  Draws draws{};
  /// The name of the file that the text is from; empty for standard output.
  std::string file{};
  double cpu_seconds = 0;
};

/// Any thread may use it.
class GeneratorRunner {
 public:
  /// "{seed}" in an argument stands for a number below 2^31.
  GeneratorRunner(const Source& source, Words arguments);

  /// Throws an Error that names the generator, unless it gives an input.
  [[nodiscard]] Generated run(const Recipe& recipe) const;

  /// For a recipe that the generator would seldom follow by itself, and so may not survive.
  [[nodiscard]] std::optional<Generated> try_run(const Recipe& recipe) const;

  [[nodiscard]] GeneratorRunner without_arguments() const;
  [[nodiscard]] GeneratorProgram::Control control() const { return built_.control; }
  /// "the generator gen.cpp".
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  [[nodiscard]] Generated run_within(double seconds, const Recipe& recipe) const;

  std::string name_;
  GeneratorProgram built_;
  Words arguments_;
  std::shared_ptr<FolderPool> folders_ = std::make_shared<FolderPool>();
};

}  // namespace flipcheck::generation
