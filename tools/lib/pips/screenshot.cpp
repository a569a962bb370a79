#include "pips/screenshot.h"

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "tools/lib/screenshot/checked_reading.h"

namespace pips {

screenshot::Reading read_screenshot_with_doubts(std::span<const std::uint8_t> rgba, int width, int height,
                                                const SearchSettings& settings) {
  screenshot::check_size(width, height);
  if (rgba.size() != std::size_t{4} * width * height)
    throw InputError(format("{} bytes are not {} by {} pixels of 4 bytes each", rgba.size(), width, height));
  screenshot::Reading reading = screenshot::read_pixels({rgba.data(), width, height});
  return screenshot::checked_by_solving(std::move(reading), CallBudget(settings));
}

Instance read_screenshot(std::span<const std::uint8_t> rgba, int width, int height, std::string name) {
  screenshot::Reading reading = read_screenshot_with_doubts(rgba, width, height);
  if (!reading.is_sure()) throw InputError(screenshot::complaints_of(reading));
  return make_instance(std::move(reading.puzzle), reading.placed, std::move(name));
}

}  // namespace pips
