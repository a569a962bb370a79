#pragma once

#include <span>
#include <string>
#include <string_view>

namespace pips {

// One self-contained HTML file, light or dark as the reader prefers. It runs no script and loads nothing.
//
// The frame's style sheet gives the colors --paper, --card, --ink, --muted, --line, --accent, --good, --bad and
// --series-0 to --series-7, and styles for headings, tables (`class="text"` aligns a cell left), figures, `.card`,
// `.note`, `.columns` (side by side where there is room) and `.scroll` (around a wide table).
struct Page {
  std::string title;       // Plain text.
  std::string subtitle{};  // Plain text.
  std::string style{};     // CSS, after the frame's.
  std::string body{};      // HTML, after the heading.
};

std::string render_page(const Page& page);
// The frame's style sheet.
std::string_view page_style();

// A card with a heading and a line under it, both plain text, around some HTML.
std::string page_section(std::string_view heading, std::string_view note, std::string_view html);

struct Headline {
  std::string value;    // Plain text: "1,024".
  std::string caption;  // Plain text: "solutions".
};

// A row of large figures.
std::string page_headlines(std::span<const Headline> headlines);

}  // namespace pips
