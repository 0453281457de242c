/** The benchmark prints a Markdown table, ready for docs/performance.md. */

export const heading = "| measure | target | measured | |\n|---|---|---|---|";

export const row = (measure, target, measured, holds) =>
  `| ${measure} | ${target} | ${measured} | ${holds ? "holds" : "**missed**"} |`;

/** A figure that is worth knowing, and has no target. */
export const aside = (measure, measured) => `| ${measure} | | ${measured} | |`;

export const grouped = (number) => Math.round(number).toLocaleString("en");
