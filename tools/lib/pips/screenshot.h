#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "frontend/screenshot/reading.h"
#include "pips/instance.h"

namespace pips {

// Reads a screenshot of the game from rows of red, green, blue and alpha bytes; read_input takes a PNG or JPEG file.
// Throws an InputError that says what could not be read and where, unless the reading is beyond doubt and the puzzle
// has a solution.
Instance read_screenshot(std::span<const std::uint8_t> rgba, int width, int height, std::string name = "screenshot");

// The same for a caller that can ask the user: the likeliest puzzle, with what is in doubt or wrong, and where.
screenshot::Reading read_screenshot_with_doubts(std::span<const std::uint8_t> rgba, int width, int height,
                                                const SearchSettings& settings = {});

}  // namespace pips
