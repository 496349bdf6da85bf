// What a student has done. Each question is stored by itself and read afresh before each change,
// so that a tab which has been open for days cannot overwrite newer progress.
const TRIES = 2;
const inMemory = new Map(); // a private window may refuse storage
const storageKey = (question) => `ols-quiz-${question.id}-${question.version}`;

function recordOf(question) {
  let stored = inMemory.get(question);
  try {
    stored ??= localStorage.getItem(storageKey(question));
  } catch {}
  // `answers` and `drafts` are this round's, by part. `mistakes` counts each named one over all rounds.
  return JSON.parse(stored ?? null) ?? { round: 0, answers: {}, drafts: {}, isMastered: false, wasMissed: false, mistakes: {} };
}

function update(question, change) {
  const record = recordOf(question);
  change(record);
  try {
    localStorage.setItem(storageKey(question), JSON.stringify(record));
  } catch {
    inMemory.set(question, JSON.stringify(record));
  }
}

function forget(question) {
  inMemory.delete(question);
  try {
    localStorage.removeItem(storageKey(question));
  } catch {}
}

const drawn = (question) => question.variants[recordOf(question).round % question.variants.length];
const triesOf = (question, part) => recordOf(question).answers[part.id] ?? [];

// `answer` is what was typed, or the positions of the choices.
function judge(part, answer) {
  if (part.choices) {
    const wrong = part.choices.filter((choice, index) => !choice.right && answer.includes(index));
    const isOneLeftOut = part.several && part.choices.some((choice, index) => choice.right && !answer.includes(index));
    const advice = [...wrong.map((choice) => choice.why), isOneLeftOut && "옳은 것 가운데 고르지 않은 것이 있습니다."];
    return { right: !wrong.length && !isOneLeftOut, advice: advice.filter(Boolean), title: wrong[0]?.title };
  }
  const { value, step } = readNumber(answer);
  const holds = ({ low, high }) => low <= value && value <= high;
  const distance = ({ low, high }) => Math.abs((low + high) / 2 - value);
  if (holds(part.range)) return { right: true, advice: [] };
  if (distance(part.range) <= step / 2 && Math.abs(value) >= 10 * step) return { right: false, advice: [part.tooFewDigits] };
  const [named] = part.mistakes.filter(holds).sort((one, other) => distance(one) - distance(other));
  return { right: false, advice: named ? [named.why] : [], title: named?.title };
}

function isClosed(question, part) {
  const tries = triesOf(question, part);
  return tries.length >= TRIES || (tries.length > 0 && judge(part, tries.at(-1)).right);
}

const isFinished = (question) => drawn(question).parts.every((part) => isClosed(question, part));
const hasMiss = (question) => drawn(question).parts.some((part) => triesOf(question, part).some((one) => !judge(part, one).right));

// A question is mastered by a round in which every part is right at the first try.
function addTry(question, part, answer) {
  const { right, title } = judge(part, answer);
  update(question, (record) => {
    (record.answers[part.id] ??= []).push(answer);
    record.wasMissed ||= !right;
    if (title) record.mistakes[title] = (record.mistakes[title] ?? 0) + 1;
  });
  if (isFinished(question) && !hasMiss(question)) update(question, (record) => (record.isMastered = true));
}

function beginRound(question) {
  update(question, (record) => Object.assign(record, { round: record.round + 1, answers: {}, drafts: {} }));
}

function standing(question) {
  const { isMastered, wasMissed, answers } = recordOf(question);
  return isMastered ? "mastered" : wasMissed ? "missed" : Object.keys(answers).length ? "begun" : "new";
}
