#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pips/instance.h"

// The middle of the pipeline: passes and dumps.
namespace pips {

// The instance as the settings' passes leave it. It has the same solutions, and its options keep their ids.
Instance run_passes(const Instance& instance, const SearchSettings& settings = {});

// The instance as it stands, with no pass run: as a dump, or in another format of `pips compile --to`.
std::string export_instance(const Instance& instance, std::string_view format_name = "mccw");

// The same as a dump, for a program that is to link no other format.
std::string dump_instance(const Instance& instance);

struct ListedFormat {
  std::string_view name;
  std::string_view extension;
};

std::vector<ListedFormat> list_export_formats();

// Passes that run in turn, and if `repeated` again until they change nothing.
struct PassStage {
  std::vector<std::string> passes;
  bool repeated;
};

// What a list of passes, such as `default`, stands for.
std::vector<PassStage> list_stages(std::string_view passes);

struct Listed {
  std::string_view name;
  std::string_view summary;
};

std::vector<Listed> list_passes();
std::vector<Listed> list_backends();

}  // namespace pips
