// Shows the frame that the reader chooses. Java has laid out and worded every frame: see PlayerData.
const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
const player = byId("player");
const phone = matchMedia("(max-width: 899px)");
const lowScreen = matchMedia("(min-width: 900px) and (max-height: 620px)");
const MAX_INDENT = 12;
const GLIDE_MILLIS = 45;
const SWIPE_PIXELS = 40;

let current = run.start;
let mode = 0;
let theme = 0;
let themeOnScreen = null;
let playTimer = null;
let glideTimer = null;

function element(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  made.className = className;
  return made;
}

function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  return made;
}

function markElement([shapeIndex, x, y, colourIndex]) {
  const colour = run.colours[colourIndex][theme];
  const [kind, ...shape] = run.shapes[shapeIndex];
  if (kind === "text") {
    const [text, size, isBold, length] = shape;
    const squeezed = length > 0 ? { textLength: length, lengthAdjust: "spacingAndGlyphs" } : {};
    const weight = isBold ? "bold" : "normal";
    const made = svgElement("text", { x, y, fill: colour, "font-size": size, "font-weight": weight, ...squeezed });
    made.textContent = text;
    return made;
  }
  if (kind === "drawn") {
    const [d, style] = shape;
    return svgElement("path", { d, ...style, [style.fill === "none" ? "stroke" : "fill"]: colour });
  }
  const [d, width, isDashed] = shape;
  const stroked = {
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    "stroke-dasharray": isDashed ? "4 3" : "none",
  };
  return svgElement("path", { d, transform: `translate(${x} ${y})`, ...(width > 0 ? stroked : { fill: colour }) });
}

function showScene(id, scene) {
  byId(`${id}-pane`).hidden = scene === undefined;
  if (scene === undefined) {
    return;
  }
  const [width, height, description, runs] = run.scenes[scene];
  // The inner picture clips whatever sticks out of the scene.
  const inner = svgElement("svg", { width, height });
  for (let i = 0; i < runs.length; i += 2) {
    for (const mark of run.marks.slice(runs[i], runs[i] + runs[i + 1])) {
      inner.append(markElement(mark));
    }
  }
  const outer = svgElement("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description });
  outer.style.maxWidth = `${width * (id === "stack" ? 1.15 : 1.6)}px`;
  outer.append(inner);
  byId(id).replaceChildren(outer);
}

/** Scrolls a pane, and never the page, so that `wanted` is in view, and `top` too if there is room. */
function scrollPane(pane, wanted, top) {
  const offsetOf = (part) => part.getBoundingClientRect().top - pane.getBoundingClientRect().top + pane.scrollTop;
  const lowest = offsetOf(wanted) + wanted.offsetHeight + 4 - pane.clientHeight;
  pane.scrollTop = Math.max(lowest, top ? Math.min(offsetOf(top), offsetOf(wanted)) : 0);
}

function showSource(marks) {
  byId("source-pane").hidden = !marks;
  if (!marks) {
    return;
  }
  const rows = new Map();
  for (const [number, pieces] of run.sources[marks.file].lines) {
    const row = element("div");
    const code = element("code");
    code.append(...pieces.map(([text, kind]) => element("span", text, kind)));
    code.style.setProperty("--indent", `${code.textContent.search(/\S|$/) + 4}ch`);
    if (marks.notes[number]) {
      code.append(" ", element("span", marks.notes[number], "note"));
    }
    row.append(element("span", number, "line-number"), code);
    row.classList.toggle("waiting", marks.waiting.includes(number));
    row.classList.toggle("running", marks.running === number);
    row.classList.toggle("refused", marks.running === number && marks.refused);
    rows.set(number, row);
  }
  byId("source").replaceChildren(...rows.values());
  if (rows.has(marks.inView)) {
    scrollPane(byId("source"), rows.get(marks.inView), rows.get(marks.top));
  }
}

function showTable(frame) {
  const { columns, rows } = run.modes[mode].table;
  const cell = (tag, text, [, isNumeric, role]) => element(tag, text, `${role} ${isNumeric ? "numeric" : ""}`);
  const table = element("table");
  table.insertRow().append(...columns.map((column) => cell("th", column[0], column)));
  const begun = rows.filter((versions) => versions[0][0] <= frame.at);
  // A deep working moves to the left, so that the running call's line stays in sight.
  const working = columns.findIndex(([name]) => name === "working");
  const indent = (begun[frame.rows[mode]] ?? begun.at(-1))?.[0][1][working]?.search(/\S|$/) ?? 0;
  const extraIndent = new RegExp(`^ {0,${Math.max(0, indent - MAX_INDENT)}}`);
  for (const versions of begun) {
    const [, cells] = versions.filter(([from]) => from <= frame.at).pop();
    const row = table.insertRow();
    row.append(...cells.map((text, i) => cell("td", i === working ? text.replace(extraIndent, "") : text, columns[i])));
    row.addEventListener("click", () => isLocked() || goTo(versions[0][0]));
  }
  const hint = begun.length === 0 && !isLocked() ? "Press Play or Step, and the table fills in." : "";
  byId("table").replaceChildren(table, element("p", hint, "hint"));
  const running = frame.rows[mode] < 0 ? null : table.rows[frame.rows[mode] + 1];
  running?.classList.add("running");
  scrollPane(byId("table"), running ?? table.rows[table.rows.length - 1]);
}

function showOutput(frame) {
  const lines = run.output.slice(0, frame.lines);
  if (frame.partLine !== undefined && lines.length > 0) {
    lines[lines.length - 1] = frame.partLine;
  }
  byId("output").textContent = lines.length > 0 ? lines.join("\n") : "Nothing is printed yet.";
  byId("output").scrollTop = byId("output").scrollHeight;
}

function showControls(frame) {
  const stops = run.modes[mode].stops;
  byId("seek").max = stops.length - 1;
  byId("seek").value = stops.filter((stop) => stop <= frame.at).length - 1;
  byId("seek").setAttribute("aria-valuetext", frame.status);
  byId("status").textContent = frame.status;
  byId("play").textContent = playTimer === null ? "Play" : "Pause";
  // A disabled button would lose the focus, and the keys with it.
  for (const name of ["start", "back", "forward", "over", "out"]) {
    byId(name).setAttribute("aria-disabled", targets[name]() === frame.at);
  }
  for (const [index, button] of [...byId("modes").children].entries()) {
    button.setAttribute("aria-pressed", index === mode);
  }
}

function show() {
  const frame = run.frames[current];
  clearInterval(glideTimer);
  byId("sentence").textContent = frame.sentence;
  showControls(frame);
  // On a phone, the first panes share the room that the header and the footer leave.
  const bars = player.querySelector("header").offsetHeight + player.querySelector("footer").offsetHeight;
  player.style.setProperty("--room", `${Math.max(240, innerHeight - bars - 24)}px`);
  showScene("picture", frame.picture);
  showScene("stack", frame.stack);
  showScene("tree", phone.matches || (run.isWholePage && lowScreen.matches) ? frame.narrowTree : frame.tree);
  showSource(run.sourceMarks[frame.source]);
  showTable(frame);
  showOutput(frame);
  byId("stack").scrollTop = byId("stack").scrollHeight;
}

function glide(frame) {
  if (!frame.glide || matchMedia("(prefers-reduced-motion)").matches || (playTimer && byId("speed").value > 2)) {
    return;
  }
  const scenes = [...frame.glide, frame.picture];
  const next = () => {
    showScene("picture", scenes.shift());
    if (scenes.length === 0) {
      clearInterval(glideTimer);
    }
  };
  next();
  glideTimer = setInterval(next, playTimer ? GLIDE_MILLIS / byId("speed").value : GLIDE_MILLIS);
}

function pause() {
  clearInterval(playTimer);
  playTimer = null;
}

function goTo(frame) {
  pause();
  current = frame;
  show();
}

/** While the quiz is on, only its questions move the run. */
const isLocked = () => byId("controls").hidden;
const here = () => run.frames[current].at;
const targets = {
  start: () => Math.min(here(), run.modes[mode].stops[0]),
  back: () => run.modes[mode].stops.filter((stop) => stop < here()).pop() ?? here(),
  forward: () => run.modes[mode].stops.find((stop) => stop > here()) ?? here(),
  over: () => run.frames[current].jumps[mode][0],
  out: () => run.frames[current].jumps[mode][1],
  end: () => Math.max(here(), ...run.modes[mode].stops),
};

function jump(name) {
  const from = current;
  goTo(targets[name]());
  if (name === "forward" && current !== from) {
    glide(run.frames[current]);
  }
}

function playOneStep() {
  current = targets.forward();
  if (current === targets.end()) {
    pause();
  }
  show();
  glide(run.frames[current]);
}

function play() {
  pause();
  playTimer = setInterval(playOneStep, 1000 / byId("speed").value);
  if (current === targets.end()) {
    current = targets.start();
    show();
  } else {
    playOneStep();
  }
}

function togglePlay() {
  if (playTimer === null) {
    play();
  } else {
    goTo(current);
  }
}

function setMode(index) {
  mode = index;
  goTo(current);
}

function setTheme(index) {
  theme = index;
  for (const [role, colour] of Object.entries(run.themes[theme].roles)) {
    player.style.setProperty(`--${role}`, colour);
  }
  player.style.colorScheme = run.themes[theme].isDark ? "dark" : "light";
  byId("theme").textContent = run.themes[theme].isDark ? "Light" : "Dark";
  show();
}

/** Paper is white, whatever the screen's theme is. */
function setPrinting(isPrinting) {
  if (isPrinting) {
    themeOnScreen ??= theme;
    setTheme(run.themes.findIndex((each) => !each.isDark));
  } else if (themeOnScreen !== null) {
    setTheme(themeOnScreen);
    themeOnScreen = null;
  }
}

function showTab(isOutput) {
  byId("table").hidden = isOutput;
  byId("output").hidden = !isOutput;
  byId("show-table").setAttribute("aria-pressed", !isOutput);
  byId("show-output").setAttribute("aria-pressed", isOutput);
  show();
}

/** Goes to a frame, and steps by lines from there if it is a line. */
function openAt(frame) {
  mode = run.frames[frame].id.includes(".") ? run.modes.length - 1 : 0;
  goTo(frame);
}

/** Follows an address such as run.html#step=14. */
function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("step");
  if (wanted === null || isLocked()) {
    return;
  }
  const frame = run.frames.findIndex((each) => each.id === wanted);
  if (frame >= 0) {
    openAt(frame);
  } else {
    byId("sentence").textContent = `This page has no step ${wanted}.`;
  }
}

const keys = {
  ArrowRight: () => jump("forward"),
  PageDown: () => jump("forward"),
  ArrowLeft: () => jump("back"),
  PageUp: () => jump("back"),
  Home: () => jump("start"),
  End: () => jump("end"),
  o: () => jump("over"),
  u: () => jump("out"),
  l: () => setMode((mode + 1) % run.modes.length),
  " ": togglePlay,
};

function onKey(event) {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  const isForAControl = event.key === " " && event.target.matches("select, button:focus-visible");
  // Inside a longer page, the keys that scroll are left to it until the player has the focus.
  const isForThePage = !run.isWholePage && !player.contains(event.target) && /^( |Page.*|Home|End)$/.test(event.key);
  if (action && !isLocked() && !isForAControl && !isForThePage && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
}

function stepOnSwipe(pane) {
  let first = null;
  pane.addEventListener("touchstart", (event) => (first = event.changedTouches[0]), { passive: true });
  pane.addEventListener("touchend", (event) => {
    const across = event.changedTouches[0].clientX - first.clientX;
    const down = event.changedTouches[0].clientY - first.clientY;
    if (!isLocked() && Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down))) {
      jump(across < 0 ? "forward" : "back");
    }
  });
}

function onClick(id, action) {
  byId(id).addEventListener("click", (event) => {
    action();
    // After a click with the mouse, the space bar still plays and pauses.
    if (event.detail > 0) {
      player.focus({ preventScroll: true });
    }
  });
}

for (const name of ["start", "back", "forward", "over", "out"]) {
  onClick(name, () => jump(name));
}
for (const [index, { name }] of run.modes.entries()) {
  const button = byId("modes").appendChild(element("button", name));
  button.id = `by-${name.toLowerCase()}`;
  onClick(button.id, () => setMode(index));
}
onClick("play", togglePlay);
onClick("theme", () => setTheme(1 - theme));
onClick("show-table", () => showTab(false));
onClick("show-output", () => showTab(true));
byId("seek").addEventListener("input", (event) => goTo(run.modes[mode].stops[event.target.value]));
byId("speed").addEventListener("change", () => {
  player.focus({ preventScroll: true });
  if (playTimer !== null) {
    play();
  }
});
document.addEventListener("keydown", onKey);
for (const id of ["picture", "stack", "source", "tree"]) {
  stepOnSwipe(byId(id));
}
addEventListener("hashchange", followAddress);
addEventListener("resize", show);
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
matchMedia("print").addEventListener("change", (event) => setPrinting(event.matches));

byId("picture-title").textContent = run.pictureTitle;
byId("modes").hidden = run.modes.length < 2;
byId("theme").hidden = !run.isWholePage;
player.classList.toggle("chain", run.isChain);
player.classList.toggle("whole-page", Boolean(run.isWholePage));
player.hidden = false;
setTheme(run.followsDevice && matchMedia("(prefers-color-scheme: dark)").matches ? 1 : 0);
showTab(false);
openAt(run.start);
followAddress();
