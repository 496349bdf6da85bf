"use strict";
const questions = JSON.parse(document.getElementById("questions").textContent);
const main = document.querySelector("main");
const storageKey = "ols-quiz-" + main.dataset.version;
const blank = (variant) => ({ variant, answers: {} });
const beginning = () => ({ at: 0, tries: questions.map(() => blank(0)) });

// A private window may refuse storage; the quiz then works without remembering.
let state = beginning();
try {
  state = JSON.parse(localStorage.getItem(storageKey)) || state;
} catch {}
function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(state));
  } catch {}
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
const button = (text, onclick, className = "") => make("button", { type: "button", onclick, className }, text);
const drawn = (index) => questions[index].variants[state.tries[index].variant];

function readNumber(text) {
  const plain = text.normalize("NFKC").replace(/[−–—ㅡᅳ]/g, "-").trim().replace(/^([+-]) /, "$1");
  const found = /^([+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?) ?(%|배)?$/i.exec(plain);
  return found && !/[²³¹①-⑳]/.test(text) ? Number(found[1].replaceAll(",", "")) / (found[2] === "%" ? 100 : 1) : NaN;
}

function judge(part, answer) {
  if (part.choices) {
    const chosen = part.choices.filter((_, index) => answer.includes(index));
    const right = part.choices.every((choice, index) => choice.right === answer.includes(index));
    return { right, advice: chosen.find((choice) => choice.why)?.why };
  }
  const value = readNumber(answer);
  const inside = ([low, high]) => low <= value && value <= high;
  const distance = ([low, high]) => Math.abs((low + high) / 2 - value);
  const named = part.mistakes.filter(inside).sort((a, b) => distance(a) - distance(b));
  return { right: inside(part.range), advice: named[0]?.[2] };
}

function standing(index) {
  const { answers } = state.tries[index];
  const parts = drawn(index).parts;
  if (!parts.every((part) => part.id in answers)) return "";
  return parts.every((part) => judge(part, answers[part.id]).right) ? "right" : "wrong";
}

function go(index) {
  state.at = index;
  show();
  main.querySelector("h2").focus();
}

function renew(index) {
  state.tries[index] = blank((state.tries[index].variant + 1) % questions[index].variants.length);
}

function partForm(part, number) {
  const { answers } = state.tries[state.at];
  const done = part.id in answers;
  const fields = make("fieldset", { disabled: done }, make("legend", { innerHTML: `(${number}) ${part.prompt}` }));
  const inputs = part.choices
    ? part.choices.map((choice, index) => {
        const checked = done && answers[part.id].includes(index);
        const input = make("input", { type: part.several ? "checkbox" : "radio", name: "choice", checked });
        fields.append(make("label", {}, input, make("span", { innerHTML: `${"①②③④⑤⑥⑦⑧⑨⑩"[index]} ${choice.html}` })));
        return input;
      })
    : [make("input", { type: "text", autocomplete: "off", ariaLabel: `(${number})의 답`, value: answers[part.id] ?? "" })];
  const submit = done ? [] : [make("button", { className: "main" }, "확인")];
  fields.append(make("div", { className: "row" }, ...(part.choices ? [] : inputs), ...submit, make("small", {}, part.note)));
  const output = make("output", { tabIndex: -1 });
  fields.append(output);
  if (done) {
    const { right, advice } = judge(part, answers[part.id]);
    output.className = right ? "right" : "wrong";
    output.textContent = right ? "✓ 정답입니다." : `✗ ${advice ?? "정답이 아닙니다."}\n정답: ${part.answer}`;
  }
  const onsubmit = (event) => {
    event.preventDefault();
    const answer = part.choices ? inputs.flatMap((input, index) => (input.checked ? [index] : [])) : inputs[0].value;
    if (part.choices ? !answer.length : Number.isNaN(readNumber(answer))) {
      output.textContent = part.choices ? "보기를 고르세요." : "수로 읽을 수 없습니다. 1.234나 -0.55처럼 쓰세요.";
      return;
    }
    answers[part.id] = answer;
    // Only this form is replaced, so that what is typed in the others stays.
    const marked = partForm(part, number);
    event.target.replaceWith(marked);
    refresh();
    (main.querySelector("fieldset:enabled input") ?? main.querySelector("#ending h3")).focus();
  };
  return make("form", { onsubmit, ariaLive: "polite" }, fields);
}

function ending() {
  const finished = standing(state.at);
  const explanation = make("div", { innerHTML: drawn(state.at).explanation });
  const solution = finished ? [make("aside", {}, make("h3", { tabIndex: -1 }, "풀이"), explanation)] : [];
  const next = button(state.at + 1 < questions.length ? "다음 문제" : "결과 보기", () => go(state.at + 1), finished && "main");
  const again = button("새 숫자로 다시 풀기", () => (renew(state.at), go(state.at)));
  return [...solution, make("div", { className: "row" }, next, again)];
}

function questionView() {
  const { label, title } = questions[state.at];
  const { prompt, parts, hint } = drawn(state.at);
  return [
    make("h2", { tabIndex: -1 }, make("span", { className: "label" }, label), " " + title),
    make("div", { innerHTML: prompt }),
    ...parts.map((part, index) => partForm(part, index + 1)),
    make("details", {}, make("summary", {}, "힌트"), make("div", { innerHTML: hint })),
    make("div", { id: "ending" }),
  ];
}

function summaryView() {
  const missed = [...questions.keys()].filter((index) => standing(index) !== "right");
  const line = (index) => `${questions[index].label} ${questions[index].title} (${standing(index) ? "틀림" : "풀지 않음"})`;
  const repeat = button("남은 문제 다시 풀기", () => (missed.filter(standing).forEach(renew), go(missed[0])), "main");
  const restart = button("기록 지우기", () => ((state = beginning()), go(0)));
  return [
    make("h2", { tabIndex: -1 }, "결과"),
    make("p", {}, `${questions.length}문제 가운데 ${questions.length - missed.length}문제를 맞혔습니다.`),
    make("ul", {}, ...missed.map((index) => make("li", {}, line(index)))),
    make("div", { className: "row" }, ...(missed.length ? [repeat] : []), restart),
  ];
}

function refresh() {
  save();
  main.querySelector("#ending")?.replaceChildren(...ending());
  const signs = { right: " ✓", wrong: " ✗", "": "" };
  const tabs = questions.map((_, index) => button(index + 1 + signs[standing(index)], () => go(index), standing(index)));
  tabs.push(button("결과", () => go(questions.length)));
  tabs[state.at].setAttribute("aria-current", "step");
  const nav = document.querySelector("nav");
  nav.replaceChildren(...tabs);
  nav.scrollLeft = tabs[state.at].offsetLeft - nav.offsetLeft - nav.clientWidth / 2;
}

function show() {
  main.replaceChildren(...(state.at < questions.length ? questionView() : summaryView()));
  refresh();
}

show();
