// Follows player.js in the same module. Java has chosen every answer and what to say to it: see PlayerQuiz.
const questions = run.quiz.questions;
const storageKey = `hanoi quiz ${location.pathname} ${questions.length} ${questions.at(-1).text}`;
let { asked = 0, rightFirstTime = 0, hasMissed = false, isFinished = false } = saved();
let isAnswered = false;

/** The quiz lasts through a reload, but not into another tab, where the next student may sit. */
function saved() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey)) ?? {};
  } catch {
    return {};
  }
}

function save() {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify({ asked, rightFirstTime, hasMissed, isFinished }));
  } catch {
    // A sandboxed frame has no storage, so there the quiz lasts until a reload.
  }
}

function blankElement(label, choices, blank) {
  const group = element("fieldset");
  group.append(element("legend", label));
  for (const [index, text] of choices.entries()) {
    const radio = Object.assign(element("input"), { type: "radio", name: `blank${blank}`, value: index });
    radio.checked = choices.length === 1;
    const choice = group.appendChild(element("label"));
    choice.append(radio, element("span", text));
  }
  return group;
}

function setVerdict(text, className = "") {
  Object.assign(byId("verdict"), { textContent: text, className });
}

function showButtons() {
  byId("check").hidden = isAnswered;
  byId("reveal").hidden = isAnswered;
  byId("next").hidden = !isAnswered;
  for (const group of byId("blanks").children) {
    group.disabled = isAnswered;
  }
}

function ask() {
  const question = questions[asked];
  isAnswered = false;
  byId("asking").hidden = false;
  byId("result").hidden = true;
  byId("question").textContent = question.text;
  byId("blanks").replaceChildren(...question.labels.map((label, i) => blankElement(label, question.choices[i], i)));
  byId("progress").textContent = `Question ${asked + 1} of ${questions.length}`;
  setVerdict("");
  showButtons();
  goTo(question.asked);
}

function reveal(lead) {
  const question = questions[asked];
  for (const [blank, group] of [...byId("blanks").children].entries()) {
    group.elements[question.right[blank]].checked = true;
  }
  asked++;
  hasMissed = false;
  isAnswered = true;
  save();
  showButtons();
  setVerdict(`${lead} ${question.answered === question.asked ? "" : run.frames[question.answered].sentence}`);
  goTo(question.answered);
  if (question.answered !== question.asked) {
    glide(run.frames[current]);
  }
  byId("next").focus({ preventScroll: true });
}

function check() {
  const question = questions[asked];
  const chosen = [...byId("blanks").children].map((group) => group.querySelector(":checked")?.value);
  if (chosen.includes(undefined)) {
    setVerdict("Choose an answer in each group first.");
  } else if (chosen.join("") === question.right.join("")) {
    rightFirstTime += hasMissed ? 0 : 1;
    reveal("Right.");
  } else {
    hasMissed = true;
    save();
    const mistake = run.quiz.sayings[question.misconceptions[chosen.join("")]] ?? "";
    setVerdict(`Not quite. ${mistake} ${run.quiz.sayings[question.working]}`.replace("  ", " "), "wrong");
    show();
  }
}

function showScore() {
  const tried = asked + (hasMissed ? 1 : 0);
  const left = questions.length - tried;
  const lines = [
    byId("student").value,
    document.title,
    `${rightFirstTime} of ${tried} right at the first try${left > 0 ? `, and ${left} not answered` : ""}`,
    byId("practice").textContent,
  ];
  byId("score").textContent = lines.filter((line) => line !== "").join("\n");
  byId("copied").textContent = "";
  byId("asking").hidden = true;
  byId("result").hidden = false;
}

function goOn() {
  if (asked < questions.length && !isFinished) {
    ask();
  } else {
    showScore();
  }
}

function setQuiz(isOn) {
  const at = here();
  byId("quiz").hidden = !isOn;
  byId("controls").hidden = isOn;
  byId("sentence").hidden = isOn;
  byId("speed").hidden = isOn;
  byId("watch").setAttribute("aria-pressed", !isOn);
  byId("take-quiz").setAttribute("aria-pressed", isOn);
  if (!isOn) {
    goTo(at);
    return;
  }
  mode = 0;
  goOn();
}

function copyScore() {
  getSelection().selectAllChildren(byId("score"));
  const say = (text) => () => (byId("copied").textContent = text);
  const copying = navigator.clipboard?.writeText(byId("score").textContent) ?? Promise.reject();
  copying.then(say("Copied."), say("It is selected. Copy it with Ctrl+C, or with a long press."));
}

onClick("watch", () => setQuiz(false));
onClick("take-quiz", () => setQuiz(true));
// A click changes the buttons, so the second half of a double click would press the one that has come in its place.
byId("quiz").addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.matches("button")) {
      event.stopPropagation();
    }
  },
  { capture: true },
);
onClick("finish", () => {
  isFinished = true;
  save();
  showScore();
});
onClick("print", () => print());
onClick("again", () => {
  asked = 0;
  rightFirstTime = 0;
  hasMissed = false;
  isFinished = false;
  save();
  ask();
});
byId("check").addEventListener("click", check);
byId("reveal").addEventListener("click", () => reveal("That is the answer."));
byId("copy").addEventListener("click", copyScore);
byId("next").addEventListener("click", () => {
  goOn();
  byId("blanks").querySelector("input:enabled")?.focus({ preventScroll: true });
});
byId("blanks").addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    check();
  }
});
byId("student").addEventListener("input", showScore);
if (location.hash.includes("step=")) {
  byId("watch").setAttribute("aria-pressed", true);
} else {
  setQuiz(true);
}
