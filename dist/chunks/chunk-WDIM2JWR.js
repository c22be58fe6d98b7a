import {
  lineUrl
} from "./chunk-4B3Z2IN4.js";
import {
  bullets,
  capped,
  code,
  paragraph,
  text
} from "./chunk-IZ7DCV7O.js";
import {
  oneLine
} from "./chunk-LCSABO67.js";
import {
  TERMS
} from "./chunk-DDKWBQN6.js";
import {
  MOST_NAMED,
  namedFunctions
} from "./chunk-EP36ANNL.js";
import {
  clipped,
  formatPercent,
  formatValue,
  signed
} from "./chunk-COGMZJGP.js";

// src/report/phrases.ts
var MOST_ITEMS = 5;
function shortList(summary, items) {
  const rest = items.length - MOST_ITEMS;
  const more = rest > 0 ? [[`and ${rest} more, in report.json`]] : [];
  return items.length > 0 ? [{ summary, items: [...items.slice(0, MOST_ITEMS), ...more] }] : [];
}
function addedText({ estimate, low, high }, unit) {
  const [amount, least, most] = [estimate, low, high].map((value) => signed(value, unit));
  return least === most ? `${amount}` : `${amount} (${least} to ${most})`;
}
function inline(phrase, { repository, commit = null, dirty }) {
  if (typeof phrase === "string") return text(phrase);
  if ("name" in phrase) return code(phrase.name);
  const label = code(`${phrase.file}:${phrase.line}`);
  const url = dirty ? void 0 : lineUrl(repository, commit, phrase.file, phrase.line);
  return url ? { type: "link", url, children: [label] } : label;
}
function plain(phrases) {
  const words = phrases.map((phrase) => {
    if (typeof phrase === "string") return phrase;
    return "name" in phrase ? phrase.name : `${phrase.file}:${phrase.line}`;
  });
  return oneLine(words.join(""));
}
function listingBlocks(listings, run = {}) {
  const inlines = (phrases) => phrases.map((phrase) => inline(phrase, run));
  return listings.flatMap(({ summary, items }) => [
    paragraph(...inlines(summary)),
    ...items.length > 0 ? [bullets(items.map(inlines))] : []
  ]);
}
function listingLines(listings) {
  return listings.flatMap(({ summary, items }) => [plain(summary), ...items.map((item) => `  ${plain(item)}`)]);
}

// src/report/cause.ts
var LONGEST_NAME = 120;
var NEARLY_ALL = 0.9;
function placePhrases({ name, file, line, touched }) {
  const outside = file === "" ? [] : [" in ", { name: file }];
  return [
    { name: clipped(name, LONGEST_NAME) },
    ...line === void 0 ? outside : [" at ", { file, line }],
    ...touched ? [", which this change edits"] : []
  ];
}
function functionPhrases(profiled, amount) {
  const { caller } = profiled;
  return [...placePhrases(profiled), ...caller ? [", called from ", ...placePhrases(caller)] : [], `: ${amount}`];
}
function explainedSentence(profile) {
  const named = namedFunctions(profile);
  const { noun, verb, more } = TERMS[profile.measure];
  const [subject, ending] = named.length === 1 ? ["One function", "s"] : [`${named.length} functions`, ""];
  const explained = named.reduce((sum, { change }) => sum + (change?.estimate ?? 0), 0);
  const { estimate = 0, low = 0 } = profile.total.change ?? {};
  const share = explained / estimate;
  if (low <= (share < 0.5 ? explained : 0)) return `${subject} ${verb[named.length === 1 ? 0 : 1]} ${more}.`;
  const amount = share >= NEARLY_ALL ? "about all" : `${share < 0.5 ? "only " : ""}about ${formatPercent(share)}`;
  return `${subject} explain${ending} ${amount} of the added ${noun}.`;
}
function mismatchSentence(slowdown, addedCpu) {
  if (!addedCpu) return [];
  if (addedCpu.high < slowdown / 2)
    return ["Most of the slowdown is waiting, as for a free core, or work that the profiler does not see."];
  return addedCpu.low > 2 * slowdown ? ["The added CPU time is larger, as it counts all threads and the profiler's cost."] : [];
}
function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
function symbolSentences({ withoutSymbols }) {
  if (withoutSymbols === void 0) return [];
  return [
    `${formatPercent(withoutSymbols)} of the profile is in code without symbols, whose functions cannot be told apart.`,
    'Leave the program unstripped, or set "profiler" to one for its language.'
  ];
}
function findingSentence(profile) {
  const { finding, total, slowdown, per, measure, unit } = profile;
  const { noun, verb } = TERMS[measure];
  const change = total.change ? `${addedText(total.change, unit)} for each ${per}` : "an unknown amount";
  if (finding === "waiting") return `It waits longer. CPU time does not explain the slowdown: it changed by ${change}.`;
  if (finding !== "functions" && profile.withoutSymbols) return `${capitalised(noun)} changed by ${change}.`;
  if (finding === "unclear") return `No function stands out from the noise. ${capitalised(noun)} changed by ${change}.`;
  const cause = finding === "functions" ? explainedSentence(profile) : `${capitalised(noun)} grew by ${change}, but no single function stands out.`;
  if (slowdown === void 0)
    return finding === "functions" ? `${cause} ${unit === "s" ? "Times" : "Amounts"} are for each ${per}.` : cause;
  const added = formatValue(slowdown, unit);
  const more = unit === "B" ? `${added} more` : `${formatValue(slowdown, "")} more ${unit}`;
  if (measure !== "time") return `Each ${per} ${verb[0]} ${more}${TERMS[measure].suffix}. ${cause}`;
  if (profile.service) return `Each ${per} costs it ${added} more. ${cause}`;
  return [`Each ${per} is ${added} slower.`, cause, ...mismatchSentence(slowdown, total.change)].join(" ");
}
function listedFunctions(profile) {
  return profile.finding === void 0 ? profile.functions.slice(0, MOST_NAMED) : namedFunctions(profile);
}
function causeOf(profile) {
  const { benchmark, finding, total, per, unit } = profile;
  const { verb, suffix } = TERMS[profile.measure];
  if (finding === void 0)
    return {
      summary: [
        { name: benchmark },
        `: Each ${per} ${verb[0]} ${formatValue(total.head, unit)}${suffix}. `,
        [...symbolSentences(profile), `These ${verb[1]} the most:`].join(" ")
      ],
      items: listedFunctions(profile).map((each) => functionPhrases(each, formatValue(each.head, unit)))
    };
  return {
    summary: [
      { name: benchmark },
      ...profile.service ? [", in the service ", { name: profile.service }] : [],
      `: ${[findingSentence(profile), ...symbolSentences(profile)].join(" ")}`
    ],
    items: listedFunctions(profile).map(
      (each) => functionPhrases(each, each.change ? addedText(each.change, unit) : "")
    )
  };
}
function flameGraphOf(profiles) {
  return profiles.flatMap(({ file }) => file ?? []).slice(0, 1);
}
function causeBlocks({ profiles = [], run }, most) {
  return capped(profiles, most, (shown) => [
    ...listingBlocks(shown.map(causeOf), run),
    ...flameGraphOf(shown).map((file) => paragraph(text("The flame graph is "), code(file), text(" in the results.")))
  ]);
}
function causeLines({ profiles = [] }) {
  return [
    ...listingLines(profiles.map(causeOf)),
    ...flameGraphOf(profiles).map((file) => oneLine(`The flame graph is ${file} in the results.`))
  ];
}
function causeSentence(profile, named) {
  const { unit, per } = profile;
  const amount = `${named.change ? addedText(named.change, unit) : formatValue(named.head, unit)} for each ${per}`;
  return plain([...functionPhrases(named, amount), " of ", { name: profile.benchmark }]);
}

export {
  MOST_ITEMS,
  shortList,
  addedText,
  plain,
  listingBlocks,
  listingLines,
  listedFunctions,
  causeOf,
  causeBlocks,
  causeLines,
  causeSentence
};
