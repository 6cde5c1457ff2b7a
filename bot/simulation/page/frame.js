// What we add to simcord's page.

// It opens at the oldest message and stays where it is. Discord opens at the newest, and shows an answer.
const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
let newest = null;
new MutationObserver(() => {
  const isAskedFor = !newest || window.simcordPreview.pendingAction;
  if (messages.lastElementChild !== newest && isAskedFor) timeline.scrollTop = timeline.scrollHeight;
  newest = messages.lastElementChild;
}).observe(messages, { childList: true });

// A link to a channel stays in the simulation, and no other link leaves it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='http']");
  if (!link) return;
  event.preventDefault();
  const [, kind, , channel] = link.pathname.split("/");
  if (kind === "channels") parent.dispatchEvent(new CustomEvent("go-to-channel", { detail: channel }));
});
