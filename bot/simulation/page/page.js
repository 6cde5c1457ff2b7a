// Our part of the page. The address ends in #PERSON/PLACE, so that a reload comes back to the same view.

const $ = (id) => document.getElementById(id);
const clock = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZone: "UTC",
});
const connection = new WebSocket(`ws://${location.host}/demo/tab`);
let [person, place] = location.hash.slice(1).split("/");
let state = null;
let framed = "";
let changes = 0; // of the controls, under way

function go(newPerson, newPlace) {
  [person, place] = [newPerson, newPlace];
  draw();
  refresh();
}

/** Buttons are kept between drawings, so that none is replaced under a finger. */
function drawChoices(group, choices) {
  choices.forEach((choice, index) => {
    const button = group.children[index] ?? group.appendChild(document.createElement("button"));
    if (button.textContent !== choice.label) button.textContent = choice.label;
    button.ariaPressed = choice.chosen;
    button.classList.toggle("awaited", Boolean(choice.awaited));
    button.title = choice.awaited ? $("people").dataset.awaited : "";
    button.onclick = choice.choose;
  });
}

function draw() {
  const visitor = state.people.find((each) => each.name === person) ?? state.people[0];
  person = visitor.name;
  if (!state.channels.some((each) => each.id === place)) place = "dm";

  drawChoices($("people"), state.people.map((each) => ({
    label: each.organiser ? `${each.name}, ${$("people").dataset.organiser}` : each.name,
    chosen: each === visitor,
    awaited: each.awaited,
    // The organiser's work is in the channel, and a waiting turn is in the DM.
    choose: () => go(each.name, each.awaited ? "dm" : each.organiser ? state.channels[0].id : place),
  })));
  const dm = { id: "dm", label: $("places").dataset.dm, awaited: visitor.awaited };
  const channels = state.channels.map((each) => ({ id: each.id, label: `# ${each.name}` }));
  drawChoices($("places"), [dm, ...channels].map((each) => (
    { ...each, chosen: each.id === place, choose: () => go(person, each.id) }
  )));
  $("now").textContent = clock.format(state.now * 1000);
  for (const id of ["seat", "notice"]) {
    if ($(id).textContent !== state[id]) $(id).textContent = state[id];
  }
  if (!changes) $("others").checked = state.othersPlay;
  if (framed !== `${person}/${place}`) drawFrame();
}

function drawFrame() {
  framed = `${person}/${place}`;
  history.replaceState(null, "", `#${framed}`);
  const old = document.querySelector("iframe");
  const frame = old.cloneNode();
  frame.src = `/frame#${framed}`;
  old.replaceWith(frame);
}

/** Say whom this tab shows. The answer is the state. */
function refresh() {
  if (connection.readyState === WebSocket.OPEN) connection.send(person);
}

async function control(change) {
  const leaps = $("leaps").querySelectorAll("button");
  changes += 1;
  for (const button of leaps) button.disabled = true;
  await fetch("/demo/controls", { method: "POST", body: JSON.stringify(change) }).catch(() => {});
  changes -= 1;
  refresh();
  for (const button of leaps) button.disabled = changes > 0;
}

onhashchange = () => go(...location.hash.slice(1).split("/"));
$("help").open = matchMedia("(width > 760px)").matches;
$("others").onchange = () => control({ others_play: $("others").checked });
for (const button of $("leaps").querySelectorAll("button")) {
  button.onclick = () => control({ wait: Number(button.dataset.seconds) });
}
connection.onopen = refresh;
connection.onclose = () => { $("stopped").hidden = false; };
connection.onmessage = (event) => {
  state = JSON.parse(event.data);
  draw();
};
setInterval(refresh, 500);
