// A report's style sheet. Print always takes the light colours.
export const STYLE = `
:root { color-scheme: light; --paper: #fff; --ink: #1c1e21; --faint: #565b63; --rule: #d5d8dd; --ground: #e8ebe2; --link: #1f62b5;
  --error: #c62828; --warning: #935700; --info: #1f62b5; --repair: #1b7a3d }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #17191c; --ink: #e8eaed; --faint: #a6abb3; --rule: #383c42; --ground: #20251f; --link: #8ab8f5;
    --error: #ff8a80; --warning: #f2b84b; --info: #8ab8f5; --repair: #6fd08f }
}
.error { --kind: var(--error) } .warning { --kind: var(--warning) } .info { --kind: var(--info) } .repair { --kind: var(--repair) }
.error, .info, .repair { --mark: var(--kind); --on-mark: var(--paper) } .warning { --mark: #f2b84b; --on-mark: #1c1e21 }
.t0 { --mark: #4db2ff } .t1 { --mark: #ffc233 } .t2 { --mark: #e58bff }
* { box-sizing: border-box }
body { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; print-color-adjust: exact }
h1 { margin: 0; font-size: 1.75rem; line-height: 1.2 }
h2 { margin: 2rem 0 .5rem; font-size: 1.35rem }
h3 { font-size: 1.15rem }
h4 { margin: 0; font-size: 1rem }
p { margin: .35rem 0 }
a { color: var(--link) }
figure { margin: 0 }
figure svg { display: block; width: 100%; height: auto; border-radius: 6px; background: var(--ground) }
.facts, .details, figcaption, footer, .place header > span { color: var(--faint) }
.details, figcaption, footer, .pictures p, .named { font-size: .85rem }
footer { margin-top: 2rem; padding-top: .5rem; border-top: 1px solid var(--rule) }
.notice { padding: .5rem .75rem; border: 1px solid var(--warning); border-radius: 6px }

.counts { display: flex; flex-wrap: wrap; gap: .5rem; margin: 1rem 0; padding: 0; list-style: none }
.counts li { flex: 1 1 5rem; padding: .5rem .75rem; border: 1px solid var(--rule); border-radius: 6px }
.counts b { display: block; color: var(--kind, inherit); font-size: 1.75rem; line-height: 1.2; white-space: nowrap }
table { width: 100%; margin: 1rem 0; border-collapse: collapse }
th, td { padding: .35rem 0 .35rem .75rem; border-bottom: 1px solid var(--rule); text-align: right; vertical-align: top }
th:first-child { padding-left: 0; text-align: left }
td, thead th { overflow-wrap: normal; font-variant-numeric: tabular-nums }
thead th { color: var(--faint); font-size: .85rem; vertical-align: bottom }
tbody th { font-weight: 500 }
th .details { display: block; font-weight: 400 }

.plan { margin: 1rem 0 }
.plan figcaption { margin-top: .35rem }
.plan .lane { stroke: #74777d; stroke-width: .5px }
.plan circle { fill: var(--mark); stroke: var(--paper); stroke-width: 1.5 }
.plan .badge text { fill: var(--on-mark); font-size: 11px; font-weight: 700; text-anchor: middle }
.plan a:hover circle, .plan a:focus circle { stroke: var(--ink) }
.leader { stroke: var(--ink); stroke-width: 1.2 }
.key::before { content: ""; display: inline-block; width: .75em; height: .75em; margin-right: .3em; border-radius: 50%; background: var(--mark) }
.key { margin-right: .4em }

.place header { display: flex; flex-wrap: wrap; gap: 0 .75rem; align-items: baseline; margin-top: 1.75rem; padding-bottom: .35rem; border-bottom: 2px solid var(--rule) }
.place header a { margin-left: auto }
.place h3 { margin: 0 }
.place:target header { border-color: var(--ink) }
h3 .badge { display: inline-block; min-width: 1.9em; padding: .15em .4em; border-radius: 1em; background: var(--mark); color: var(--on-mark); font-size: .9rem; text-align: center }
article { display: flex; gap: .5rem 1rem; padding: .75rem 0 }
article + article { border-top: 1px solid var(--rule) }
article > div { flex: 1; min-width: 0 }
article > .pictures { display: grid; flex: 0 0 33%; grid-template-columns: 1fr; gap: 0 .5rem; align-content: start }
article.repair > .pictures { flex-basis: 62%; grid-template-columns: 1fr 1fr }
.pictures p { grid-column: 1 / -1; margin: .15rem 0 0 }
.kind { margin-right: .25em; color: var(--kind) }

.definitions { position: absolute; width: 0; height: 0 }
.marks { fill-opacity: .4 }
.lane, .outline { vector-effect: non-scaling-stroke; stroke-linejoin: round }
.tint { fill: var(--mark); fill-opacity: .3; stroke: var(--mark); stroke-width: 1.2px }
.former { fill: none; stroke: #ff5a4f; stroke-width: 1.2px; stroke-dasharray: 4 3 }
.halo, .spot { fill: none; stroke: #fff; stroke-width: 4.5 }
.spot { stroke: #d91e18; stroke-width: 2.2 }
.mended { stroke: #15803d }
.number { fill: var(--mark); stroke: #1c1e21; stroke-width: 3.5; stroke-linejoin: round; paint-order: stroke; font-size: 13px; font-weight: 700; text-anchor: middle }
.scale rect { fill: var(--ground); opacity: .85 }
.scale path { fill: none; stroke: var(--ink); stroke-width: 1.5 }
.scale text { fill: var(--ink); font-size: 12px }

@media screen { article { content-visibility: auto; contain-intrinsic-size: auto 17rem } }
@media screen and (max-width: 40rem) {
  h1 { font-size: 1.3rem }
  table { font-size: .9rem }
  article { flex-direction: column-reverse }
  article > .pictures, article.repair > .pictures, article > div { flex: none; grid-template-columns: 1fr; row-gap: .35rem }
  .plan .badge { transform: scale(2) }
  .plan .scale text { font-size: 28px }
  th .details { display: none }
}
@page { margin: 15mm }
@media print {
  :root { font-size: 10pt }
  body { max-width: none; padding: 0 }
  article, figure, tr { break-inside: avoid }
  h2, .place header { break-after: avoid; break-inside: avoid }
  .place header a { display: none }
}
`
