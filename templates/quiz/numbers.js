// As grader/marking/typed_numbers.py reads a number. tests/marking/typed_numbers.json holds the two together.
const DECIMAL = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+`;
const NUMBER = new RegExp(
  String.raw`^(?<sign>[+-]?) ?(?<digits>${DECIMAL})` +
    String.raw`(?: ?(?:e|[x×*] ?10 ?(?:\^|\*\*) ?)\(?(?<power>[+-]?\d{1,3})\)?| ?/ ?(?<divisor>${DECIMAL}))? ?(?<unit>%|배)?$`,
);
const LEAD_IN = /^(?:(?:[\p{L}_][\p{L}\p{N}_^(){}'*]*(?: [\p{L}_]+)* ?)?[≈≒=:] ?|정?답은? )?(?:약 ?)?/u;
const ENDING = / ?(?:정도)? ?(?:입니다|이다|임|이에요|예요)?\.?$/;
const SPACED_GROUPS = /^[+-]?(?:\d+\.(?:\d{3} )+\d{1,4}|[1-9]\d{0,2}(?: \d{3})+\.\d+)$/;

function normalise(text) {
  const withPlainDashes = (typed) => typed.replace(/[−–—‐‒―ㅡ]/g, "-");
  const withPowers = withPlainDashes(text).replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^($&)");
  return withPlainDashes(withPowers.normalize("NFKC")).replaceAll("\u2044", "/").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
}

// Its value, and what its last digit is worth; null if it cannot be read.
function readNumber(typed) {
  if (typed.length >= 100 || /[①-⑳]/.test(typed)) return null;
  const text = normalise(typed).toLowerCase().replace(LEAD_IN, "").replace(ENDING, "");
  const found = NUMBER.exec(SPACED_GROUPS.test(text) ? text.replaceAll(" ", "") : text)?.groups;
  if (!found) return null;
  const divisor = Number((found.divisor ?? "1").replaceAll(",", "")) * (found.unit === "%" ? 100 : 1);
  const power = Number(found.power ?? 0);
  const value = Number(`${found.sign}${found.digits.replaceAll(",", "")}e${power}`) / divisor;
  const decimals = (found.digits.split(".")[1] ?? "").length;
  return Number.isFinite(value) ? { value, step: found.divisor ? 0 : 10 ** (power - decimals) / divisor } : null;
}
