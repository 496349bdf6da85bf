const questions = JSON.parse(document.getElementById("questions").textContent);
const main = document.querySelector("main");
const SUMMARY = "#/summary";
const STANDINGS = { mastered: "✓ 맞힘", missed: "✗ 다시 풀 문제", begun: "푸는 중", new: "아직 풀지 않음" };
const DOUBLE_TAP_MS = 400;
let changedAt = 0;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}
const button = (text, onclick, className = "") => make("button", { type: "button", onclick, className }, text);
const row = (...children) => make("div", { className: "row" }, ...children);
const addressOf = (question) => `#${encodeURIComponent(question.id)}`;
const nameOf = (question) => `${question.label} ${question.title}`;
const unmastered = () => questions.filter((question) => standing(question) !== "mastered");

// A question whose key or miss is on the screen comes back with other numbers.
function practise(question) {
  if (isFinished(question) || hasMiss(question)) beginRound(question);
  if (location.hash === addressOf(question)) show();
  else location.hash = addressOf(question);
}

function practiceLink(question) {
  const onclick = (event) => {
    event.preventDefault();
    practise(question);
  };
  return make("a", { href: addressOf(question), onclick }, nameOf(question));
}

function verdict(question, part) {
  const tries = triesOf(question, part);
  if (!tries.length) return [];
  const { right, advice } = judge(part, tries.at(-1));
  if (right) return [make("p", { className: "right" }, "✓ 정답입니다.")];
  const cause = make("p", { className: "wrong" }, `✗ ${advice.join("\n") || "정답이 아닙니다."}`);
  if (isClosed(question, part)) return [cause, make("p", { innerHTML: `정답: ${part.answer}` })];
  const hint = make("aside", {}, make("b", {}, "힌트"), make("div", { innerHTML: drawn(question).hint }));
  return [cause, hint, make("p", {}, "한 번 더 풀어 보세요.")];
}

// Anything but a plain decimal is shown as it was read.
function echo(typed) {
  const number = /^[+-]?[\d.]*$/.test(typed.trim()) ? null : readNumber(typed);
  return number ? `읽은 값: ${Number(number.value.toPrecision(8))}` : "";
}

// Why this cannot count as a try; empty if it can.
function objection(question, part, answer) {
  if (part.choices ? !answer.length : !readNumber(answer)) {
    return part.choices ? "보기를 고르세요." : "수로 읽을 수 없습니다. 1.234, -0.55, 7/20처럼 쓰세요.";
  }
  if (!part.choices && /^[^,.]*\d,\d{3}$/.test(answer.trim()) && !judge(part, answer).right) {
    return `쉼표는 천 단위 구분으로 읽습니다(${echo(answer)}). 소수점은 마침표로 쓰고, 그 값이 맞다면 쉼표를 빼세요.`;
  }
  return String(answer) === String(triesOf(question, part).at(-1)) ? "앞의 답과 같습니다. 답을 고쳐 보세요." : "";
}

function partForm(question, part) {
  const { round, drafts } = recordOf(question);
  const closed = isClosed(question, part);
  const given = (closed ? triesOf(question, part).at(-1) : drafts[part.id]) ?? (part.choices ? [] : "");
  const type = part.several ? "checkbox" : "radio";
  const inputs = part.choices
    ? part.choices.map((_, index) => make("input", { type, name: "choice", checked: given.includes(index) }))
    : [make("input", { type: "text", autocomplete: "off", enterKeyHint: "done", ariaLabel: `${part.number} 답`, value: given })];
  const labels = (part.choices ?? []).map((choice, index) =>
    make("label", {}, inputs[index], make("span", { innerHTML: `${"①②③④⑤⑥⑦⑧⑨⑩"[index]} ${choice.html}` })),
  );
  const answer = () => (part.choices ? inputs.flatMap((input, index) => (input.checked ? [index] : [])) : inputs[0].value);
  const remark = make("p", { className: "remark", role: "status" }, part.choices ? "" : echo(given));
  const controls = row(!part.choices && inputs[0], !closed && make("button", { className: "main" }, "확인"), make("small", {}, part.note));
  const legend = make("legend", { innerHTML: `${part.number} ${part.prompt}` });
  const oninput = () => {
    update(question, (record) => (record.drafts[part.id] = answer()));
    remark.textContent = part.choices ? "" : echo(answer());
  };
  const onsubmit = (event) => {
    event.preventDefault();
    if (recordOf(question).round !== round || isClosed(question, part)) return show(); // another tab has moved on
    if ((remark.textContent = objection(question, part, answer()))) return;
    addTry(question, part, answer());
    const marked = partForm(question, part);
    event.target.replaceWith(marked);
    refresh(question);
    keepInSight(marked);
  };
  const output = make("output", { tabIndex: -1 }, ...verdict(question, part));
  return make("form", { oninput, onsubmit }, make("fieldset", { disabled: closed }, legend, ...labels, controls), remark, output);
}

// The mark stays on the screen. The keyboard goes on to the next answer only if that is in sight too.
function keepInSight(form) {
  const output = form.querySelector("output");
  output.scrollIntoView({ block: "nearest" });
  const next = form.querySelector("fieldset:enabled input") ?? form.nextElementSibling.querySelector("fieldset:enabled input");
  const isInSight = next && next.getBoundingClientRect().top > 0 && next.getBoundingClientRect().bottom < innerHeight;
  (isInSight ? next : output).focus({ preventScroll: true });
}

function ending(question) {
  const finished = isFinished(question);
  const next = unmastered().find((other) => questions.indexOf(other) > questions.indexOf(question));
  const onward = () => (next ? practise(next) : (location.hash = SUMMARY));
  const again = question.hasNewNumbers ? "새 숫자로 다시 풀기" : hasMiss(question) && "다시 풀기";
  const willReturn = finished && standing(question) === "missed";
  return [
    finished && make("aside", { id: "solution" }, make("h3", {}, "풀이"), make("div", { innerHTML: drawn(question).explanation })),
    willReturn && make("p", { className: "faint" }, "한 번에 모두 맞힐 때까지 이 문제가 다시 나옵니다."),
    row(button(next ? "다음 문제" : "결과 보기", onward, finished ? "main" : ""), finished && again && button(again, () => practise(question))),
  ].filter(Boolean);
}

function questionView(question) {
  const { prompt, parts, hint } = drawn(question);
  return [
    make("h2", { tabIndex: -1 }, make("span", { className: "label" }, question.label), " " + question.title),
    make("div", { innerHTML: prompt }),
    ...parts.map((part) => partForm(question, part)),
    make("details", {}, make("summary", {}, "힌트"), make("div", { innerHTML: hint })),
    make("div", { id: "ending" }),
  ];
}

function topicView(topic) {
  const own = questions.filter((question) => question.topic === topic);
  const open = own.filter((question) => standing(question) !== "mastered");
  const count = own.length - open.length;
  const line = (question) => make("li", {}, practiceLink(question), " ", make("small", {}, STANDINGS[standing(question)]));
  const heading = make("h3", {}, topic, make("small", {}, ` ${count} / ${own.length}`));
  return make("section", {}, heading, make("progress", { max: own.length, value: count, ariaLabel: topic }), make("ul", {}, ...open.map(line)));
}

function mistakesView() {
  const counts = new Map();
  for (const question of questions) {
    for (const [title, times] of Object.entries(recordOf(question).mistakes)) {
      const known = counts.get(title) ?? { times: 0, places: [] };
      counts.set(title, { times: known.times + times, places: [...known.places, question] });
    }
  }
  const line = ([title, { times, places }]) => make("li", {}, `${title} (${times}번): `, ...places.flatMap((one, index) => [index && ", ", practiceLink(one)]));
  const lines = [...counts].sort(([, one], [, other]) => other.times - one.times).map(line);
  return lines.length ? [make("h3", {}, "내가 한 실수"), make("ul", { id: "mistakes" }, ...lines)] : [];
}

function eraser() {
  const erase = () => {
    questions.forEach(forget);
    show();
  };
  const ask = () => {
    changedAt = performance.now();
    place.replaceChildren("푼 기록을 모두 지울까요?", button("취소", show), button("지우기", erase));
  };
  const place = row(button("기록 지우기", ask));
  return place;
}

function summaryView() {
  const open = unmastered();
  return [
    make("h2", { tabIndex: -1 }, "결과"),
    make("p", {}, `${questions.length}문제 가운데 ${questions.length - open.length}문제를 맞혔습니다.`),
    row(open.length > 0 && button(`남은 ${open.length}문제 풀기`, () => practise(open[0]), "main")),
    ...mistakesView(),
    ...[...new Set(questions.map((question) => question.topic))].map(topicView),
    eraser(),
  ];
}

function refresh(question) {
  changedAt = performance.now();
  if (question) main.querySelector("#ending").replaceChildren(...ending(question));
  const link = (one) => make("a", { href: addressOf(one), ariaCurrent: one === question ? "page" : null }, nameOf(one));
  const line = (one) => make("li", { className: standing(one) }, link(one), " ", make("small", {}, STANDINGS[standing(one)]));
  document.querySelector("nav ol").replaceChildren(...questions.map(line));
  document.querySelector("nav summary").textContent = `문제 목록 (맞힌 문제 ${questions.length - unmastered().length} / ${questions.length})`;
}

function draw() {
  const question = questions.find((one) => addressOf(one) === location.hash);
  main.replaceChildren(...(question ? questionView(question) : summaryView()));
  refresh(question);
}

function show() {
  draw();
  document.querySelector("nav details").open = false;
  main.querySelector("h2").focus({ preventScroll: true });
  scrollTo(0, 0);
}

// The second tap of a double tap would land on whatever button has just appeared.
const isTooSoon = (event) => event.detail > 0 && event.target.matches("button[type=button]") && performance.now() - changedAt < DOUBLE_TAP_MS;
main.addEventListener("click", (event) => isTooSoon(event) && event.stopPropagation(), true);
addEventListener("hashchange", show);
addEventListener("storage", draw);
if (!location.hash) {
  const resumed = unmastered().find((question) => !isFinished(question));
  history.replaceState(null, "", resumed ? addressOf(resumed) : SUMMARY);
}
show();
