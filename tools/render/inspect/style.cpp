#include "tools/render/inspect/pictures.h"

namespace pips {

std::string_view inspect_style() {
  return R"css(
.funnel{display:grid;column-gap:28px;grid-template-columns:min(400px,42%) minmax(0,1fr);
grid-template-rows:repeat(var(--rows),auto) 1fr}
.funnel input{position:fixed;top:0;left:0;opacity:0;pointer-events:none}
.bar,.bar-head{grid-column:1;display:grid;grid-template-columns:132px 1fr 60px 52px;gap:8px;align-items:center;
padding:3px 8px;border-radius:7px;font-size:13px;white-space:nowrap;font-variant-numeric:tabular-nums}
.bar>:nth-child(n+3),.bar-head>:nth-child(n+3){justify-self:end}
.bar-head,.bar .change,.bar.idle{color:var(--muted)}
.bar .change{display:grid;justify-items:end;line-height:1.25}
.bar{cursor:pointer}
.bar:hover{background:var(--paper)}
.funnel input:checked+.bar{background:var(--paper);box-shadow:inset 0 0 0 2px var(--accent);font-weight:600}
.funnel input:focus-visible+.bar{outline:2px solid var(--ink)}
.track{display:flex;height:14px}
.track i{background:var(--accent)}
.track .gone{background:repeating-linear-gradient(135deg,var(--muted) 0 1px,transparent 1px 4px)}
.frame{display:none;grid-column:2;grid-row:1/-1;align-self:start;position:sticky;top:12px}
.funnel input:checked+.bar+.frame{display:block}
.frame header{display:flex;gap:8px;align-items:center}
.frame header h3{flex:1}
.frame>.note{min-height:3em;margin-bottom:4px;font-size:13px}
.scroll>.board{display:block;min-width:calc(var(--width)*.4px);margin:0 auto 8px;padding:0 5px}
.card>figure+figure{margin-top:20px}
.button{padding:3px 12px;border:1px solid var(--line);border-radius:99px;font-size:13px;user-select:none}
label.button{cursor:pointer}
label.button:hover{border-color:var(--accent)}
.button.idle{opacity:.4}
.arguments{max-height:260px;margin-top:6px;overflow-y:auto;font-size:13px;overflow-wrap:anywhere}
.arguments details{padding:3px 0;border-top:1px solid var(--line)}
.arguments summary{padding-left:46px;text-indent:-46px;cursor:pointer}
.arguments summary b{display:inline-block;min-width:29px;text-indent:0}
.arguments p{margin:4px 0 4px 16px;color:var(--muted)}
.arguments span{white-space:nowrap}
.item-tiles{display:grid;gap:3px;margin-bottom:12px;grid-template-columns:repeat(auto-fill,minmax(52px,1fr))}
.item-tiles span{padding:3px;border-radius:6px;font-size:11px;line-height:1.3;text-align:center;overflow:hidden;
text-overflow:ellipsis;background:color-mix(in srgb,var(--hot) var(--heat),var(--paper));--hot:#f7941d}
.item-tiles b{display:block;font-size:13px}
.minimap,.tree{min-width:990px;font-size:12px;font-variant-numeric:tabular-nums}
.minimap text,.tree text{fill:var(--muted)}
.minimap rect{fill:var(--paper)}
.minimap .removed{stroke:var(--muted);stroke-opacity:.35}
.minimap .kept{stroke:var(--ink)}
.tree .end{text-anchor:end}
.tree .head{font-weight:600}
.tree .choice{fill:var(--ink)}
.tree .level{stroke:var(--line);stroke-opacity:.5}
.tree .profile,.tree circle{fill:var(--muted)}
.tree .branches{fill:none;stroke:var(--muted);stroke-opacity:.75}
.tree .path{fill:none;stroke:var(--accent);stroke-width:3.5}
.tree .wedge{fill:var(--muted);fill-opacity:.3;stroke:var(--muted);stroke-width:.6}
.tree .dead{stroke:var(--bad);stroke-width:1.3}
.tree .found{fill:var(--good)}
.tree .on-path circle{fill:var(--accent)}
.tree .on-path .found{stroke:var(--ink);stroke-width:1.5}
@media (prefers-color-scheme:dark){.item-tiles span{--hot:#b4500a}}
.frame .board{--unit:calc(var(--width)/min(var(--room),440));--crowded:clamp(0,(var(--unit) - 1.35)*1000,1)}
.frame .detail{opacity:calc(1 - var(--crowded))}
.frame .label:has(+.detail){transform:translateY(calc(var(--crowded)*.55em))}
@media (max-width:860px){
.funnel{display:block}
.frame{position:static;margin:12px 0}
.bar,.bar-head{grid-template-columns:124px 1fr 60px 48px;gap:4px;padding-inline:4px}
}
)css";
}

}  // namespace pips
