#include "pips/screenshot.h"
#include "tools/web/binding/call.h"

namespace pips::web {
namespace {

std::array<long, 4> whole_pixels(const screenshot::Box& box) {
  return {std::lround(box.low.x), std::lround(box.low.y), std::lround(box.width()), std::lround(box.height())};
}

void write_doubt(JsonWriter& json, const screenshot::Doubt& doubt) {
  json.begin_object().field("what", doubt.labels.empty() ? "domino" : "region").field("index", doubt.index);
  json.field("box", whole_pixels(doubt.box)).field("text", doubt.text()).key("candidates").begin_array();
  for (const Domino& domino : doubt.dominoes) json.value(domino);
  for (const screenshot::Label& label : doubt.labels) {
    const RuleInfo& rule = rule_info(label.rule);
    json.begin_object().field("type", rule.name).field("badge", label.text());
    if (rule.has_target) json.field("target", label.target);
    json.end_object();
  }
  json.end_array().end_object();
}

}  // namespace

// `pixels` is an address in the module's memory, since megabytes of them would be slow to pass as JSON.
void call_screenshot(const Arguments& arguments, JsonWriter& json) {
  const std::int64_t width = arguments["width"].integer;
  const std::int64_t height = arguments["height"].integer;
  screenshot::check_size(width, height);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const auto* pixels = reinterpret_cast<const std::uint8_t*>(static_cast<std::uintptr_t>(arguments["pixels"].integer));
  const screenshot::Reading reading =
      read_screenshot_with_doubts({pixels, static_cast<std::size_t>(4 * width * height)}, static_cast<int>(width),
                                  static_cast<int>(height), page_settings());

  json.key("puzzle").raw(unchecked_puzzle_json(reading.puzzle, reading.placed));
  json.field("sure", reading.is_sure()).field("trayMissing", reading.tray_missing);
  json.field("box", whole_pixels(reading.box)).key("grid").begin_object();
  json.field("x", double{reading.lattice.origin.x}).field("y", double{reading.lattice.origin.y});
  json.field("pitch", double{reading.lattice.pitch}).end_object().key("dominoBoxes").begin_array();
  for (const screenshot::Box& box : reading.domino_boxes) json.value(whole_pixels(box));
  json.end_array().key("doubts").begin_array();
  for (const screenshot::Doubt& doubt : reading.doubts) write_doubt(json, doubt);
  json.end_array().key("problems").begin_array();
  for (const auto& [text, box] : reading.problems) {
    json.begin_object().field("text", text);
    json.field("box", box ? std::optional(whole_pixels(*box)) : std::nullopt).end_object();
  }
  json.end_array();
}

}  // namespace pips::web
