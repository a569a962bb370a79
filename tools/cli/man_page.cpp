#include <boost/algorithm/string/replace.hpp>

#include "tools/cli/manual.h"

namespace pips {
namespace {

// One line of plain text, which roff would otherwise typeset or take for a request.
std::string roff_text(std::string_view line) {
  std::string escaped(line);
  for (const auto& [sign, escape] : {std::pair("\\", "\\e"), {"-", "\\-"}, {"'", "\\(aq"}})
    boost::replace_all(escaped, sign, escape);
  return "\\&" + escaped;
}

std::string man_section(const CommandEntry& entry) {
  std::string text = format(".SS pips {}\n{}.\n", entry.command.name, roff_text(entry.command.summary));
  for (const Flag& flag : entry.flags) {
    text += ".TP\n";
    if (!flag.is_positional()) text += format("\\fB{}\\fR ", roff_text(join(flag.spellings(), ", ")));
    text += format("\\fI{}\\fR\n{}\n", roff_text(flag.value_name), roff_text(flag.help));
  }
  text += ".PP\nExample:\n.RS\n.EX\n";
  for (const std::string_view line : split(entry.command.example, '\n')) text += roff_text(line) + '\n';
  return text + ".EE\n.RE\n";
}

constexpr std::string_view kManHead = R"(.TH PIPS 1 "" "pips )" PIPS_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
pips \- a solver for Pips and for weighted exact cover
.SH SYNOPSIS
\fBpips\fR \fICOMMAND\fR [\fIOPTIONS\fR] [\fIINPUT\fR...]
.SH DESCRIPTION
\fBpips\fR solves, counts, explains and generates Pips domino puzzles.
It lowers a puzzle to an exact cover with weights, multiplicities and colors, prunes that with passes, and searches it
with a backend.
It takes such covers directly too.
.PP
An input is a file, a folder, a fetched date, or \- for standard input.
The extension gives the format.
Results go to standard output, and logs and errors to standard error.
One bad file in a batch is reported, and the others still run.
.SH COMMANDS
)";

constexpr std::string_view kManTail = R"(.SH EXIT STATUS
.TP
0
Answered, even if the count is 0.
.TP
1
The puzzle is proven to have no solution.
.TP
2
Bad input or usage.
.TP
3
Timed out or interrupted.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns color off.
.TP
.B PIPS_BASE_URL
Where \fBfetch\fR asks for daily files.
.TP
.B XDG_CACHE_HOME
Daily files are kept in its folder pips, or else in \(ti/.cache/pips.
.SH SEE ALSO
The full manual and the examples\(aq files are in share/doc/pips/docs, under the prefix that pips is installed in.
)";

}  // namespace

std::string man_page(const std::vector<CommandEntry>& entries) {
  std::string page(kManHead);
  for (const CommandEntry& entry : entries) page += man_section(entry);
  return page.append(kManTail);
}

}  // namespace pips
