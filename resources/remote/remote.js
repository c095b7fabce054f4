// The page sends orders as `durative serve --stdio` reads them. Each message is answered with the controls and levels.
const askEvery = 80; // milliseconds
const longestSilence = 1500;
const retryAfter = 400;

const byId = (id) => document.getElementById(id);
let socket;
let silence;
let controls;
let shownControls = "";
let levelRows = [];
let problem = { text: "", until: 0 };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// An order that cannot go now is dropped, since it would be wrong later.
function send(order) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(order));
}

const fromWhom = () => (controls.from ? { target: controls.from } : {});

function levelRow({ name, place, min, max, slides, directed }) {
  const number = element("output");
  const bar = slides ? element("input", { type: "range", min, max, step: "any" }) : element("progress");
  let movedAt = -Infinity;
  bar.oninput = () => {
    movedAt = performance.now();
    send({ set: name, level: bar.valueAsNumber, ...(directed ? fromWhom() : {}) });
  };
  const show = (levels) => {
    const level = levels[place] ?? min;
    number.value = level.toFixed(2);
    if (performance.now() - movedAt > 500) bar.value = slides ? level : (level - min) / (max - min);
  };
  return { show, row: element("label", { className: "level" }, element("span", {}, name), bar, number) };
}

function showControls() {
  const { show, ...rest } = controls;
  byId("show").hidden = !show;
  byId("go").disabled = !show?.next;
  byId("next").textContent = show?.next || "no more cues";
  byId("blackout").ariaPressed = String(Boolean(show?.blackout));
  if (shownControls === JSON.stringify(rest)) return;
  shownControls = JSON.stringify(rest);
  byId("name").textContent = document.title = controls.name || "Durative";
  const button = (caption, order) => element("button", { onclick: () => send(order()) }, caption);
  byId("buttons").replaceChildren(
    ...controls.buttons.map(({ impulse, caption }) =>
      button(caption, () => ({ impulse, intensity: byId("intensity").valueAsNumber, ...fromWhom() })),
    ),
  );
  byId("cues").replaceChildren(...controls.cues.map((cue) => button(cue, () => ({ cue }))));
  levelRows = controls.dimensions.map(levelRow);
  byId("levels").replaceChildren(...levelRows.map(({ row }) => row));
}

function showAnswer(answer) {
  if (answer.problem) problem = { text: answer.problem, until: performance.now() + 4000 };
  if (!answer.controls) return;
  controls = answer.controls;
  showControls();
  const hasProblem = performance.now() < problem.until;
  byId("controls").disabled = false;
  byId("status").className = hasProblem ? "problem" : "";
  byId("status").textContent = hasProblem ? problem.text : answer.now?.state || "Connected";
  for (const { show } of answer.now ? levelRows : []) show(answer.now.levels);
}

function drop() {
  clearTimeout(silence);
  socket.onclose = socket.onmessage = null;
  socket.close();
  byId("controls").disabled = true;
  byId("status").textContent = "No connection. Trying again…";
  setTimeout(connect, retryAfter);
}

function expectAnswer() {
  clearTimeout(silence);
  silence = setTimeout(drop, longestSilence);
}

function connect() {
  socket = new WebSocket(`ws://${location.host}${location.pathname}live`);
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    expectAnswer();
    showAnswer(JSON.parse(data));
  };
  expectAnswer();
}

for (const word of ["calm", "go", "back", "stop"]) byId(word).onclick = () => send({ [word]: true });
byId("blackout").onclick = () => send({ [controls.show.blackout ? "lights" : "blackout"]: true });
byId("intensity").oninput = ({ target }) => (target.nextElementSibling.value = target.valueAsNumber.toFixed(2));
byId("line").onsubmit = (event) => {
  event.preventDefault();
  if (byId("words").value.trim()) send({ say: byId("words").value });
  byId("words").value = "";
};
connect();
setInterval(() => send({}), askEvery);
